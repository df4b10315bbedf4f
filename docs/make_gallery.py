"""Redraws the pictures in docs/images and the table of apps in docs/apps.md. `make gallery` runs it."""

import re
from io import BytesIO
from pathlib import Path

from PIL import Image

from phoneworld.catalog import app_sources, cross_templates
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.gallery import contact_sheet, screens_of
from phoneworld.storage.files import write_atomic

DOCS = Path(__file__).parent
SCREEN = (216, 480)
SHOWN = 6
ON_THE_COVER = ("meituan.home", "meituan.shop", "wechat.chat", "taobao.home", "amap.home", "calendar.home")


def save(pictures, name):
    webp = BytesIO()
    contact_sheet(pictures, len(pictures)).save(webp, "WEBP", quality=80)
    write_atomic(DOCS / "images" / f"{name}.webp", webp.getvalue())


def busyness(picture: Image.Image) -> float:
    return picture.convert("L").entropy()


def main():
    rows, sections, cover = [], [], {}
    for name in app_sources():
        env = SimulatedEnv([name], screen=SCREEN)
        app, pictures = env.device.apps[name.lower()], screens_of(env)
        pages = [repr(screen) for screen in app.screens.values() if not screen.layer and repr(screen) in pictures]
        chosen = sorted(pages, key=lambda page: (page != repr(app.home), -busyness(pictures[page])))[:SHOWN]
        save([(page, pictures[page]) for page in chosen], app.id)
        cover |= {page: pictures[page] for page in ON_THE_COVER if page in pictures}
        tests = sum(template.split == "test" for template in app.templates.values())
        rows.append(f"| `{name}` | {app.name.zh} | {len(app.screens)} | {len(app.templates)} | {tests} |")
        sections.append(f"### {name}\n\n![Screens of {name}](images/{app.id}.webp)")
    cross = cross_templates()
    rows.append(f"| Cross-app, on `Phone` | | | {len(cross)} | {sum(t.split == 'test' for t in cross)} |")
    save([(page, cover[page]) for page in ON_THE_COVER if page in cover], "apps")
    heading = (
        "| `PhoneWorld/…-v0` | Name | Screens | Templates | In the test split |\n| --- | --- | --- | --- | --- |\n"
    )
    page = (DOCS / "apps.md").read_text(encoding="utf-8")
    for part, text in (("table", heading + "\n".join(rows)), ("gallery", "\n\n".join(sections))):
        page = re.sub(f"(<!-- {part} -->\n).*?(<!-- end -->)", rf"\g<1>{text}\n\g<2>", page, count=1, flags=re.DOTALL)
    write_atomic(DOCS / "apps.md", page)


if __name__ == "__main__":
    main()
