"""Goals, the solver, hints, drills, progress and bots."""
