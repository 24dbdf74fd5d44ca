"""The declarations in _abi.py, against the header."""

import ctypes
import re
import subprocess
from pathlib import Path

from tact import _abi

CAPI = Path(__file__).parents[3] / "capi"
HEADER = re.sub(r"/\*.*?\*/", "", (CAPI / "tact.h").read_text(), flags=re.DOTALL)


def test_every_function_is_declared_with_its_arguments():
    declared = {
        name: 0 if arguments == "void" else arguments.count(",") + 1
        for name, arguments in re.findall(r"(tact_\w+)\(([^)]*)\);", HEADER)
    }
    assert declared == {name: len(types) - 1 for name, types in _abi.SIGNATURES.items()}


def test_every_struct_has_the_compilers_layout():
    checks = []
    for name, body in re.findall(r"typedef struct tact_(\w+) \{(.*?)\}", HEADER, re.DOTALL):
        struct, c_name = getattr(_abi, name.title()), f"tact_{name}"
        checks.append(f"sizeof({c_name}) == {ctypes.sizeof(struct)}")
        for field in re.findall(r"(\w+)(?:\[\d+\])?;", body):
            checks.append(f"offsetof({c_name}, {field}) == {getattr(struct, field).offset}")
            checks.append(f"sizeof((({c_name} *)0)->{field}) == {getattr(struct, field).size}")
    assert len(checks) > 100
    lines = ["#include <stddef.h>", "#include <tact.h>"]
    lines += [f'_Static_assert({check}, "{check}");' for check in checks]
    command = ["cc", "-fsyntax-only", f"-I{CAPI}", "-xc", "-"]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)
