format: 1
title: Changing form
blurb: Stack a stronger form on a Rider, even in the middle of an attack.
position: 50
order:
  - only-ever-upward
  - a-base-to-build-on
  - as-good-as-new
  - when-the-card-says-otherwise
  - transform-under-fire
  - a-tie-is-too-slow
