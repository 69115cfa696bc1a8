"""Compiles the search kernel. Everything else about the package is in pyproject.toml."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup

# Python's own flags include -fwrapv, which hinders the loops' vectorisation and hides overflow from UBSan.
FLAGS = [*os.environ.get("KERNEL_FLAGS", "-O3 -g0").split(), "-fno-wrapv"]

setup(
    ext_modules=cythonize(
        Extension(
            "*",
            ["server/freecell_coach_server/kernel/*/*.pyx"],
            extra_compile_args=FLAGS,
        ),
        include_path=["server"],
        build_dir="build/cython",
        compiler_directives={
            "language_level": 3,
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
