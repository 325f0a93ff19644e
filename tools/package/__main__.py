"""Make this system's standalone download, which needs no Python."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from web.shell import ROOT, BuildError

NEEDS = {"PyInstaller": "PyInstaller", "PIL": "Pillow", "pygame": "pygame-ce"}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.package", description=__doc__, allow_abbrev=False
    )
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist/"
    )
    out = parser.parse_args().out.resolve()
    try:
        print(_build(out))
    except (BuildError, OSError) as error:
        print(f"package: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _build(out: Path) -> str:
    if missing := [name for module, name in NEEDS.items() if not find_spec(module)]:
        raise BuildError(f'this needs {", ".join(missing)}: run pip install -e ".[package]"')
    # Only now, as it imports pygame.
    from tools.package.build import build

    return build(out)


if __name__ == "__main__":
    sys.exit(main())
