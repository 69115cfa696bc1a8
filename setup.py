"""Compiles the search kernel. Everything else about the package is in pyproject.toml."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

# Python's own flags include -fwrapv, which hinders the loops' vectorisation and hides overflow from UBSan.
FLAGS = [*os.environ.get("KERNEL_FLAGS", "-O3 -g0").split(), "-fno-wrapv"]
# For a wheel that is built elsewhere, this names the folder of a Python for Windows.
WINDOWS_PYTHON = os.environ.get("WINDOWS_PYTHON") or (sys.base_prefix if sys.platform == "win32" else None)
# On the stable ABI one wheel serves every later Python.
STABLE_ABI = [("Py_LIMITED_API", "0x030B0000")] * bool(os.environ.get("STABLE_ABI") or WINDOWS_PYTHON)


class BuildWithZig(build_ext):
    """The kernel uses GCC's extensions, which Microsoft's compiler lacks. Zig's has them, and installs with pip."""

    def run(self) -> None:
        python = Path(WINDOWS_PYTHON or "")
        for extension in self.extensions:
            target = Path(self.get_ext_fullpath(extension.name))
            target.parent.mkdir(parents=True, exist_ok=True)
            macros = [f"-D{name}={value}" for name, value in (*STABLE_ABI, ("MS_WIN64", 1), ("NDEBUG", 1))]
            compiler = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared", "-s", "-w"]
            inputs = [f"-I{python / 'include'}", *extension.sources, python / "libs" / "python3.lib"]
            subprocess.run([*compiler, *FLAGS, *macros, *inputs, "-o", target], check=True)
            for leftover in target.parent.glob("*.lib"):
                leftover.unlink()

    def get_ext_filename(self, fullname: str) -> str:
        return f"{Path(*fullname.split('.'))}.pyd"


class WithoutPicturesOnMusl(Distribution):
    """onnxruntime has no wheel for Alpine's C library, and no environment marker can tell that one from glibc."""

    def parse_config_files(self, *arguments: Any, **options: Any) -> None:
        super().parse_config_files(*arguments, **options)
        if "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
            self.install_requires = [each for each in self.install_requires if "[pictures]" not in each]
            self.metadata.install_requires = self.install_requires


setup(
    distclass=WithoutPicturesOnMusl,
    ext_modules=cythonize(
        Extension(
            "*",
            ["server/freecell_coach_server/kernel/*/*.pyx"],
            extra_compile_args=FLAGS,
            define_macros=STABLE_ABI,
            py_limited_api=bool(STABLE_ABI),
        ),
        include_path=["server"],
        build_dir="build/cython-stable" if STABLE_ABI else "build/cython",
        compiler_directives={
            "language_level": 3,
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
        },
    ),
    cmdclass={"build_ext": BuildWithZig} if WINDOWS_PYTHON else {},
    options={
        "build_ext": {"parallel": os.cpu_count()},
        "bdist_wheel": ({"py_limited_api": "cp311"} if STABLE_ABI else {})
        | ({"plat_name": "win_amd64"} if WINDOWS_PYTHON else {}),
    },
)
