"""Render the picture of every row of the flags pack into `flags/`. It needs the `tools` extra.

    python tools/build_flags.py svg-country-flags/ region-flags/ flag-icons/ --openclipart DIR

Each argument is an unpacked npm package (`npm pack NAME`, then `tar xf`), and DIR is Debian's
`openclipart-svg` (`apt-get download`, then `dpkg -x`). Our own drawings in `tools/flags/` come first.
The TV gets PNGs because pygame draws many of these SVGs wrongly.
"""

import argparse
import io
import json
import tomllib
from pathlib import Path

import resvg_py
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PACK = ROOT / "assets" / "packs" / "flags.toml"
DRAWINGS = ROOT / "tools" / "flags"
FLAGS = ROOT / "flags"
PACKAGES = ("svg-country-flags", "region-flags", "flag-icons")
OPENCLIPART = "usr/share/openclipart/svg/signs_and_symbols/flags"
FROM_OPENCLIPART = {"east-germany": "historic/germany_east_historic.svg"}
LONG_SIDE = 1000
NOT_RECTANGLES = ("np", "us-oh")


def find_svg(code: str, packages: dict[str, Path]) -> str:
    if code in FROM_OPENCLIPART:
        return (packages["openclipart"] / FROM_OPENCLIPART[code]).read_text(encoding="utf-8")
    if code == "kg":
        # Only flag-icons has the straight rays of 2023, on a 4:3 field that must be widened to 5:3.
        icon = (packages["flag-icons"] / "flags" / "4x3" / "kg.svg").read_text(encoding="utf-8")
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 480">'
            f'<rect width="800" height="480" fill="red"/>{icon}</svg>'
        )
    for path in (
        DRAWINGS / f"{code}.svg",
        packages["svg-country-flags"] / "svg" / f"{code}.svg",
        packages["region-flags"] / "svg" / f"{code.upper()}.svg",
    ):
        if path.is_file():
            return path.read_text(encoding="utf-8")
    raise SystemExit(f"No package has a flag for {code}: draw it as tools/flags/{code}.svg.")


def render(svg: str) -> Image.Image:
    def fitted(width: int | None = None, height: int | None = None) -> Image.Image:
        png = resvg_py.svg_to_bytes(
            svg_string=svg, dpi=96, skip_system_fonts=True, width=width, height=height
        )
        return Image.open(io.BytesIO(png)).convert("RGBA")

    picture = fitted(width=LONG_SIDE)
    return picture if picture.height <= LONG_SIDE else fitted(height=LONG_SIDE)


def opaque(picture: Image.Image) -> Image.Image:
    """Rounding leaves a faint last row, and stripes that only touch leave a see-through seam."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    return picture.crop(solid.getbbox()).convert("RGB")


def with_palette(picture: Image.Image) -> Image.Image:
    # Median cut keeps flat colours exact, but cannot carry transparency.
    method = Image.Quantize.FASTOCTREE if picture.mode == "RGBA" else Image.Quantize.MEDIANCUT
    return picture.quantize(256, method, dither=Image.Dither.NONE)


def named_packages(folders: list[Path]) -> dict[str, Path]:
    manifests = [folder / "package.json" for folder in folders]
    packages = {json.loads(path.read_bytes())["name"]: path.parent for path in manifests if path.is_file()}
    if missing := [name for name in PACKAGES if name not in packages]:
        raise SystemExit(f"Name an unpacked copy of {', '.join(missing)}.")
    return packages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("package", nargs="+", type=Path)
    parser.add_argument("--openclipart", type=Path, default=Path("/"), help="by default, as installed")
    arguments = parser.parse_args()
    packages = named_packages(arguments.package) | {"openclipart": arguments.openclipart / OPENCLIPART}
    if not packages["openclipart"].is_dir():
        raise SystemExit("Install openclipart-svg, or name an unpacked copy with --openclipart.")
    codes = [Path(row["picture"]).stem for row in tomllib.loads(PACK.read_text(encoding="utf-8"))["row"]]
    FLAGS.mkdir(exist_ok=True)
    for code in codes:
        picture = render(find_svg(code, packages))
        picture = picture if code in NOT_RECTANGLES else opaque(picture)
        with_palette(picture).save(FLAGS / f"{code}.png", optimize=True)
    for path in FLAGS.glob("*.png"):
        if path.stem not in codes:
            path.unlink()
    size = sum(path.stat().st_size for path in FLAGS.glob("*.png"))
    print(f"{len(codes)} flags, {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
