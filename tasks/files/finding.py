"""Questions that the files answer."""

from random import Random

from phoneworld.apps.files import acting, browsing
from phoneworld.apps.files.app import access, files
from phoneworld.formats import date_and_time
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import See, Tap, Task, template, wording
from phoneworld.tasks.families import plant_file, plant_photo, plant_receipt
from phoneworld.tasks.files import shared
from phoneworld.tasks.files.shared import (
    FOLDERS,
    find,
    menu_of,
    paper_names,
    plant_paper,
    plant_pdf,
)
from phoneworld.verifiers import (
    Answer,
    Code,
    Date,
    Money,
    Name,
    Number,
)
from phoneworld.world import (
    CITIES,
    find_files,
    make_file,
)

SHOPS = pairs("青禾文具|Greenleaf Stationers;白鹭咖啡|Egret Coffee;石桥五金|Stone Bridge Hardware")
ANIMALS = list(zip("🦒🐼🐘🐧", pairs("长颈鹿|giraffe;熊猫|panda;大象|wild elephant;企鹅|penguin"), strict=True))
GOODS = pairs("商品|Goods;包装|Packing;配送|Delivery")


@template(files, level=2)
def read_warranty(world: World, rng: Random) -> Task:
    """Read a number on a later page of a PDF."""
    name, months = (
        world.tr(rng.choice(pairs("净水器|purifier;投影仪|projector;扫地机|vacuum"))),
        rng.sample(range(13, 60), 3),
    )
    terms = [say("保修\n整机保修{n}个月", "Warranty\nThe whole unit is covered for {n} months", n=n) for n in months]
    care = say("保养\n滤网每{n}周清洗一次", "Care\nWash the filter every {n} weeks", n=rng.randint(2, 9))
    manuals = [
        plant_file(
            world, f"Documents/Home/{name}-{model}.pdf", f"{name} {model}", care, term, days_ago=rng.randint(5, 90)
        )
        for model, term in zip(rng.sample(("K2", "K3", "K5", "K7"), 3), terms, strict=True)
    ]
    return Task(
        instruction=wording(
            rng,
            ("{it}里写的保修期是几个月？", "How many months of warranty does {it} give?"),
            ("打开{it}，看看保修多少个月", "Open {it} and tell me how many months the warranty lasts"),
            (
                "机器坏了。按{it}的说法，保修几个月？",
                "The machine has broken. For how many months is it covered, according to {it}?",
            ),
            it=manuals[0].name,
        ),
        verifier=Answer(Number(months[0], "month")),
        solution=[*shared.open_file(manuals[0]), See(Say("整机保修", "The whole unit"))],
    )


@template(files, level=1)
def read_locker_code(world: World, rng: Random) -> Task:
    """Read one line of a text file."""
    places, codes = (
        rng.sample(pairs("健身房|gym;办公室|office;泳池|pool;车站|station"), 4),
        rng.sample(range(1000, 10_000), 4),
    )
    lines = [say("{it}：{n}", "{it}: {n}", it=place, n=code) for place, code in zip(places, codes, strict=True)]
    file = plant_file(world, world.tr(Say("Documents/柜子密码.txt", "Documents/lockers.txt")), *lines, days_ago=40)
    at = rng.randrange(4)
    return Task(
        instruction=wording(
            rng,
            ("{it}里{place}的密码是多少？", "What is the {place} code in {it}?"),
            (
                "我忘了{place}柜子的密码，记在{it}里，查一下",
                "I forgot the code of my {place} locker. Look it up in {it}",
            ),
            ("看看{it}，告诉我{place}那一行的数字", "Check {it} and give me the number for the {place}"),
            it=file.name,
            place=places[at],
        ),
        verifier=Answer(Code(codes[at])),
        solution=shared.open_file(file),
    )


@template(files, level=3, split="test")
def receipt_total(world: World, rng: Random) -> Task:
    """Read the total from the photo of one of several receipts."""
    shops, receipts = rng.sample(SHOPS, 3), []
    for shop, days in zip(shops, rng.sample(range(1, 20), 3), strict=True):
        bought = [(name, rng.randint(30, 900) * 10) for name in GOODS]
        receipts.append((plant_receipt(world, shop, bought, days), sum(cents for _, cents in bought)))
    photo, total = receipts[0]
    return Task(
        instruction=wording(
            rng,
            (
                "我拍过一张{shop}的小票，在DCIM/Camera里，合计多少钱？",
                "I photographed a receipt from {shop}; it is in DCIM/Camera. What was the total?",
            ),
            (
                "在文件的图片里找到{shop}的小票，告诉我一共花了多少",
                "Find the {shop} receipt among the images in Files, and tell me what I paid in all",
            ),
            (
                "{shop}那次花了多少钱？文件里有小票的照片",
                "How much did I spend at {shop}? There is a photo of the receipt in Files",
            ),
            shop=shops[0],
        ),
        verifier=Answer(Money(total), (photo.name,)),
        solution=[Tap(Go(browsing.category, "picture")), Tap(access.open(photo.id))],
    )


@template(files, level=1)
def where_is_it(world: World, rng: Random) -> Task:
    """Say which folder holds a file."""
    (name,), folders = paper_names(world, rng, 1), rng.sample(("Inbox", "Bluetooth", "Scanner", "Backup"), 3)
    file, *_ = (
        plant_pdf(world, rng, f"{folder}/{name}{end}") for folder, end in zip(folders, ("", "-2", "-3"), strict=True)
    )
    return Task(
        instruction=wording(
            rng,
            ("{it}在哪个文件夹里？", "Which folder is {it} in?"),
            ("我找不到{it}了，它存在哪个文件夹？", "I can't find {it}. What folder was it saved to?"),
            ("告诉我{it}所在文件夹的名字", "Tell me the name of the folder that holds {it}"),
            it=file.name,
        ),
        verifier=Answer(Name(folders[0], folders)),
        solution=find(name),
    )


@template(files, level=1, split="test")
def modified_on(world: World, rng: Random) -> Task:
    """Say when a file was last changed."""
    file = plant_paper(world, rng, rng.choice(FOLDERS))
    return Task(
        instruction=wording(
            rng,
            ("{it}最后一次修改是几月几日？", "On what date was {it} last modified?"),
            ("查一下{it}的修改日期", "Look up the date on which {it} was modified"),
            ("我哪天改的{it}？告诉我日期", "When did I last change {it}? Give me the date"),
            it=file.name,
        ),
        verifier=Answer(Date(file.modified.date(), world.start.date()), (date_and_time(file.modified),)),
        solution=[*find(file.name), *menu_of(file.path), shared.entry(acting.details)],
    )


@template(files, level=2)
def count_in_archive(world: World, rng: Random) -> Task:
    """Count the PDFs in an archive."""
    names, count = paper_names(world, rng, 9), rng.randint(2, 7)
    members = [make_file(world, name + (".pdf" if at < count else ".docx")) for at, name in enumerate(names)]
    rng.shuffle(members)
    archive = plant_file(
        world, f"Download/papers-{rng.randint(10, 99)}.zip", members=members, days_ago=rng.randint(2, 60)
    )
    return Task(
        instruction=wording(
            rng,
            ("不要解压，看看{it}里有几个PDF", "Without extracting it, how many PDFs are in {it}?"),
            ("{it}里装了多少个PDF文件？只看不解压", "How many PDF files does {it} hold? Just look; don't extract it"),
            ("数一下压缩包{it}里的PDF，别解压出来", "Count the PDFs inside {it}, and leave it packed"),
            it=archive.name,
        ),
        verifier=Answer(Number(count, "count"), tuple(file.name for file in members)),
        solution=[*shared.open_file(archive), See(members[-1].name)],
    )


@template(files, level=2)
def largest_audio(world: World, rng: Random) -> Task:
    """Name the largest audio file."""
    names = [world.tr(name) for name in rng.sample(pairs("访谈|interview;讲座|lecture;排练|rehearsal;播客|podcast"), 4)]
    for name, size in zip(names, sorted(rng.sample(range(8, 90), 4), reverse=True), strict=True):
        plant_file(
            world,
            f"{rng.choice(('Download', 'Recordings'))}/{name}.m4a",
            size=size * 10**6,
            days_ago=rng.randint(2, 150),
        )
    rivals = [file.name.rpartition(".")[0] for file in find_files(world, kind="audio")]
    return Task(
        instruction=wording(
            rng,
            ("手机里最大的音频文件叫什么？", "What is the largest audio file on my phone called?"),
            ("哪个音频文件最占空间？", "Which audio file takes up the most space?"),
            (
                "在文件里按大小看音频，告诉我最大那个的名字",
                "Go through my audio in Files by size, and name the biggest",
            ),
        ),
        verifier=Answer(Name(names[0], rivals)),
        solution=[Tap(Go(browsing.category, "audio")), Tap(browsing.sorting), Tap(Do(browsing.sort_by, "largest"))],
    )


@template(files, level=2, split="test")
def photo_place(world: World, rng: Random) -> Task:
    """Say where the photo of something was taken."""
    scenes, places = rng.sample(ANIMALS, 3), rng.sample(CITIES, 3)
    photos = [
        plant_photo(world, emoji, place=place, days_ago=rng.randint(1, 60))
        for (emoji, _), place in zip(scenes, places, strict=True)
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "那张{it}的照片是在哪个城市拍的？在文件里查",
                "In which city did I take the photo of the {it}? Look in Files",
            ),
            ("文件的图片里有张{it}，拍摄地点是哪里？", "There is a picture of a {it} in Files. Where was it taken?"),
            (
                "我在哪儿拍到{it}的？看看文件里那张照片的地点",
                "Where did I see that {it}? Check the place on its photo in Files",
            ),
            it=scenes[0][1],
        ),
        verifier=Answer(Name(places[0], CITIES)),
        solution=[Tap(Go(browsing.category, "picture")), Tap(access.open(photos[0].id))],
    )
