"""The files that a phone starts with. All are fictional."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from phoneworld.formats import two_decimals
from phoneworld.language import Say, Words, both, pairs, phrases, say
from phoneworld.phone import fills
from phoneworld.phone.files import Attachment, BinnedFile, File, Folder, make_file, make_folder, path_id
from phoneworld.phone.world import World
from phoneworld.world.city import CITIES

SCENES = dict(
    zip(
        "🦆🍕🌻⛵🏰🍉🎸🐎🚂⛄🦋☕",
        pairs(
            "鸭子|duck;披萨|pizza;向日葵|sunflower;帆船|sailing boat;城堡|castle;西瓜|watermelon;吉他|guitar;马|horse;"
            "火车|train;雪人|snowman;蝴蝶|butterfly;咖啡|coffee"
        ),
        strict=True,
    )
)
"""What the starting photos show: each emoji, and its name. None is in WeChat's own album, so a task can name one."""
_PAPERS = {
    "Download/电饭煲说明书.pdf|Download/rice-cooker-manual.pdf": [
        "电饭煲说明书\n米和水的比例为1比1.2|Rice cooker manual\nUse 1.2 cups of water for each cup of rice",
        "清洁\n内胆不可用钢丝球|Cleaning\nNever scour the inner pot",
    ],
    "Download/游泳馆时间表.pdf|Download/pool-timetable.pdf": [
        "游泳馆时间表\n周一闭馆|Pool timetable\nClosed on Mondays"
    ],
    "Download/游泳馆时间表 (1).pdf|Download/pool-timetable (1).pdf": [
        "游泳馆时间表\n周二闭馆|Pool timetable\nClosed on Tuesdays"
    ],
    "Download/徒步路线.pdf|Download/trail-guide.pdf": [
        "西岭徒步路线\n全程约四小时|Xiling trail guide\nAllow four hours"
    ],
    "Download/未命名.txt|Download/untitled.txt": ["问一下物业停车位的事|Ask the building office about parking"],
    "Documents/简历.pdf|Documents/CV.pdf": [
        "个人简历\n五年产品运营经验|Curriculum vitae\nFive years in product operations"
    ],
    "Documents/简历-旧版.pdf|Documents/CV-old.pdf": [
        "个人简历\n两年客服经验|Curriculum vitae\nTwo years in customer support"
    ],
    "Documents/礼物点子.txt|Documents/gift-ideas.txt": ["围巾|A scarf", "茶具|A tea set", "拼图|A jigsaw"],
    "Documents/Work/周会纪要.txt|Documents/Work/weekly-minutes.txt": ["发布推迟一周|The launch moves by a week"],
    "Documents/Work/员工手册.pdf|Documents/Work/staff-handbook.pdf": [
        "员工手册\n九点上班|Staff handbook\nWork starts at nine",
        "休假\n请提前三天申请|Leave\nApply three days ahead",
    ],
    "Documents/Home/房间尺寸.txt|Documents/Home/room-sizes.txt": ["卧室 3.2 x 4.1 米|Bedroom 3.2 x 4.1 m"],
    "Documents/Home/垃圾分类.pdf|Documents/Home/recycling.pdf": [
        "垃圾分类\n玻璃周四回收|Recycling\nGlass goes on Thursdays"
    ],
}
_READABLE = [(both(path), phrases(*lines)) for path, lines in _PAPERS.items()]
_OPAQUE = pairs(
    "Download/lantern-reader-2.4.apk;Download/tidewatch-1.9.apk;Download/a81f03c2.bin;"
    "Documents/Work/季度汇报.pptx|Documents/Work/quarterly-review.pptx;Documents/Work/预算.xlsx|Documents/Work/budget.xlsx;"
    "Music/雨夜.mp3|Music/Rainy Night.mp3;Music/慢车.mp3|Music/Slow Train.mp3;Music/纸船.mp3|Music/Paper Boats.mp3;"
    "Recordings/录音 001.m4a|Recordings/Voice 001.m4a;Recordings/录音 002.m4a|Recordings/Voice 002.m4a;"
    "Movies/毕业典礼.mp4|Movies/graduation.mp4"
)
_SCREENSHOTS = [
    pairs("今日步数|Steps today;8,412;目标 8,000|Goal 8,000"),
    pairs("明天有雨|Rain tomorrow;14至19°C|14 to 19°C;记得带伞|Take an umbrella"),
    pairs("番茄炒蛋|Tomato and egg;鸡蛋 3个|3 eggs;番茄 2个|2 tomatoes"),
]
_BINNED = pairs("Download/旧菜单.pdf|Download/old-menu.pdf;Documents/草稿.docx|Documents/draft.docx")
_BOARD = pairs("下一步|Next steps;1. 访谈用户|1. Talk to users;2. 画草图|2. Sketch it")
_GOODS = pairs("饮品|Drinks;简餐|Food")


def receipt_lines(shop: Words, day: str, items: list[tuple[Words, int]]) -> list[Words]:
    """Returns the lines of a receipt for `make_file(..., look="receipt")`. Each item is its name and its cents."""
    rows = [*items, (Say("合计", "TOTAL"), sum(cents for _, cents in items))]
    return [shop, day, *(say("{it}\t¥{n}", "{it}\t¥{n}", it=name, n=two_decimals(cents)) for name, cents in rows)]


def _pictures(world: World, rng: Random) -> Iterator[File]:
    numbers = iter(range(rng.randint(1000, 8000), 10_000, 7))

    def named(start: str, days: int, suffix: str = "jpg") -> str:
        return f"{start}_{(world.now.date() - timedelta(days)).isoformat().replace('-', '')}_{next(numbers)}.{suffix}"

    scenes, camera = rng.sample(list(SCENES), len(SCENES)), "DCIM/Camera/IMG"
    for outing, days in enumerate(sorted(rng.sample(range(4, 150), 4), reverse=True)):
        place = rng.choice(CITIES)
        for scene in scenes[outing::4]:
            yield make_file(world, named(camera, days), days_ago=days, scene=scene, place=place)
        if outing % 2:
            size = rng.randint(20_000_000, 180_000_000)
            yield make_file(world, named("DCIM/Camera/VID", days, "mp4"), days_ago=days, size=size)
    *others, paid, met = rng.sample(range(4, 90), 5)
    for days, lines in zip(others, _SCREENSHOTS, strict=True):
        path = named("Pictures/Screenshots/Screenshot", days, "png")
        yield make_file(world, path, *lines, days_ago=days, look="screenshot")
    items: list[tuple[Words, int]] = [(name, rng.randint(12, 60) * 100) for name in _GOODS]
    receipt = receipt_lines(Say("檐下小馆", "Eaves Canteen"), str(world.now.date() - timedelta(paid)), items)
    yield make_file(world, named(camera, paid), *receipt, days_ago=paid, look="receipt", place=CITIES[0])
    yield make_file(world, named(camera, met), *_BOARD, days_ago=met, look="whiteboard", place=CITIES[0])


@fills(File, Folder, BinnedFile, Attachment)
def seed_files(world: World) -> None:
    """Gives the phone about 40 files and two in the bin, unless another app has already. Pass it to `app.setup`."""
    if File in world.state.tables:
        return
    rng, tr, state = world.random("phone.files"), world.tr, world.state
    files = [make_file(world, tr(path), *lines, days_ago=rng.randint(4, 200)) for path, lines in _READABLE]
    files += [make_file(world, tr(path), days_ago=rng.randint(4, 200)) for path in _OPAQUE]
    packed = [make_file(world, name, scene=scene) for name, scene in (("dawn.jpg", "🌄"), ("tulips.jpg", "🌷"))]
    files += [make_file(world, "Download/wallpapers.zip", days_ago=rng.randint(4, 200), members=packed)]
    files += _pictures(world, rng)
    for folder in dict.fromkeys(file.folder for file in files):
        make_folder(world, folder)
    # In one write, since each `add` copies the table.
    state.replace_all(File, files)
    for file in rng.sample(files[: len(_READABLE)], 2):
        state.update(file, starred=True)
    for path in (
        Say("Download/旧菜单.pdf", "Download/old-menu.pdf"),
        Say("Documents/草稿.docx", "Documents/draft.docx"),
    ):
        file = make_file(world, tr(path), days_ago=rng.randint(20, 200))
        state.add(BinnedFile(**{**vars(file), "id": path_id(f"bin:{file.path}")}))
