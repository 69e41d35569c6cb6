"""Leaves pygraphviz out on a Linux that it has no wheel for, where it would need a compiler.

That is musl, an old glibc, or a 32-bit Python on a 64-bit kernel. No marker can tell those apart.
"""

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging import tags

WHEELS = {"manylinux_2_28_x86_64", "manylinux_2_28_aarch64"}


class WithoutCompiler(BuildHookInterface):
    def initialize(self, version, build_data):
        platforms = list(tags.platform_tags())
        if "linux" in platforms[0] and WHEELS.isdisjoint(platforms):
            needed = self.metadata.core.dependencies
            needed[:] = [each for each in needed if not each.startswith("pygraphviz")]
            # This wheel must not pass for the one that suits every computer.
            build_data["tag"] = f"py3-none-{platforms[0]}"
