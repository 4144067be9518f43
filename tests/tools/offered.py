"""Lists what a release offers to programs: python -m tests.tools.offered > tests/released/X.txt

One line for each public constant, function, class, field and method, with its parameters.
"""

import ast
import sys
from pathlib import Path

PACKAGES = ("common", "jakkiebak", "hamster", "launcher")


def members(owner, body):
    for node in body:
        match node:
            case ast.FunctionDef(name=name, args=args) if name == "__init__" or name[0] != "_":
                named = [arg.arg for arg in args.posonlyargs + args.args]
                named += ["*", *(arg.arg for arg in args.kwonlyargs)] if args.kwonlyargs else []
                yield f"{owner}{name} {' '.join(named)}".strip()
            case ast.ClassDef(name=name) if name[0] != "_":
                yield owner + name
                yield from members(f"{owner}{name}.", node.body)
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                if name[0] != "_":
                    yield owner + name


def offered(root):
    paths = [
        root / "main.py",
        *(p for name in PACKAGES for p in sorted(root.glob(f"{name}/**/*.py"))),
    ]
    for path in paths:
        if not path.name.startswith("__"):
            module = ".".join(path.relative_to(root).with_suffix("").parts)
            yield from members(f"{module}:", ast.parse(path.read_bytes()).body)


if __name__ == "__main__":
    print(*offered(Path(sys.argv[1] if len(sys.argv) > 1 else ".")), sep="\n")
