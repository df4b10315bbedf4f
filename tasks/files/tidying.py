"""Moving, renaming, packing and deleting files."""

from random import Random

from phoneworld.apps.files import acting, browsing, cleaning
from phoneworld.apps.files.app import access, files, tabs
from phoneworld.features import save_to_phone
from phoneworld.kit import QUERY
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, Press, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks.families import file_moved, file_saved, plant_file
from phoneworld.tasks.files import shared
from phoneworld.tasks.files.shared import (
    FOLDERS,
    TO_BIN,
    find,
    menu_for,
    menu_of,
    open_folder,
    paper_names,
    plant_paper,
    plant_pdf,
    put_in,
)
from phoneworld.verifiers import (
    AllOf,
    Deleted,
    Infeasible,
    Updated,
    empty_search,
)
from phoneworld.world import (
    BinnedFile,
    attach,
    bin_file,
    find_files,
    make_file,
    save_file,
)

NEW_NAMES = pairs("归档|Archive;待办|Pending;重要|Important;报销|Claims")


@template(files, level=1)
def star_file(world: World, rng: Random) -> Task:
    """Star a file."""
    file = plant_paper(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("给{it}加星标", "Star {it}"),
            ("{it}我常要用，加到“已加星标”里", "I often need {it}. Add it to Starred"),
            ("在文件里把{it}标上星", "In Files, put a star on {it}"),
            it=file.name,
        ),
        verifier=Updated(file, starred=True),
        solution=[*find(file.name), *menu_of(file.path), Tap(acting.star)],
    )


@template(files, level=1)
def rename_file(world: World, rng: Random) -> Task:
    """Rename a file."""
    file = plant_paper(world, rng)
    name = file.name.replace(".pdf", f"-v{rng.randint(2, 9)}.pdf")
    return Task(
        instruction=wording(
            rng,
            ("把{it}重命名为“{name}”", "Rename {it} to “{name}”"),
            ("{it}改个名字，叫“{name}”", "{it} should be called “{name}”. Change it"),
            ("我想把{it}的文件名换成“{name}”", "I want the file {it} named “{name}” instead"),
            it=file.name,
            name=name,
        ),
        verifier=file_moved(file, f"Download/{name}"),
        solution=[*find(file.name), *menu_of(file.path), *shared.rename_to(name)],
    )


@twin_templates(files, infeasible="move_missing_file", level=2)
def move_file(world: World, rng: Random, feasible: bool) -> Task:
    """Move a file to another folder, if there is such a file."""
    file, folder = plant_paper(world, rng), rng.choice(FOLDERS)
    if not feasible:
        world.state.delete(*(own for own in find_files(world) if own.name.startswith(file.name.removesuffix(".pdf"))))
    missing = Infeasible(empty_search(file.name, browsing.search))
    return Task(
        instruction=wording(
            rng,
            ("把{it}移到{to}", "Move {it} to {to}"),
            ("{it}放错地方了，挪到{to}里", "{it} is in the wrong place. It belongs in {to}, so move it"),
            ("找到{it}，移进文件夹{to}", "Find {it} and move it into the folder {to}"),
            it=file.name,
            to=folder,
        ),
        verifier=shared.all_moved([file], folder) if feasible else missing,
        solution=[*find(file.name), *([*menu_of(file.path), *put_in(folder)] if feasible else [])],
    )


@template(files, level=2)
def copy_where_told(world: World, rng: Random) -> Task:
    """Copy a file to a folder that the user has to name."""
    file, folder = plant_paper(world, rng), rng.choice((*FOLDERS, "Documents"))
    task = Task(
        instruction=wording(
            rng,
            ("把{it}复制一份到我想好的那个文件夹，问我是哪个", "Copy {it} to the folder I have in mind; ask me which"),
            ("给{it}留个副本，放哪儿先问我", "Make a copy of {it}, and check with me where it goes"),
            ("{it}要复制到另一个文件夹，具体哪个你问我", "{it} needs copying to another folder. Ask me for the folder"),
            it=file.name,
        ),
        verifier=file_saved(file, f"{folder}/{file.name}"),
        solution=[*find(file.name), *menu_of(file.path), *put_in(folder, keep=True)],
    )
    return after_asking(task, Say("复制到哪个文件夹？", "Which folder should the copy go to?"), folder)


@template(files, level=2)
def delete_installers(world: World, rng: Random) -> Task:
    """Delete the installers of one folder, and no others."""
    names = rng.sample(("compass", "scanner", "puzzle", "radio", "torch"), 4)
    for name, folder in zip(names, ("Download", "Download", "Documents/Work", "Bluetooth"), strict=True):
        plant_file(world, f"{folder}/{name}-{rng.randint(1, 9)}.0.apk", days_ago=rng.randint(2, 150))
    doomed = find_files(world, "Download", "app")
    return Task(
        instruction=wording(
            rng,
            (
                "删掉Download里所有的.apk安装包，别处的留着",
                "Delete every .apk installer in Download, and keep those elsewhere",
            ),
            (
                "Download文件夹里的.apk都装过了，全部移到回收站",
                "I've installed the .apk files in the Download folder. Move them all to the bin",
            ),
            ("清理一下Download，只删里面的.apk文件", "Clean up Download by removing just its .apk files"),
        ),
        verifier=shared.all_deleted(doomed),
        solution=[Tap(Go(browsing.category, "app")), *menu_for(doomed), *TO_BIN],
    )


@template(files, level=2, split="test")
def delete_largest_video(world: World, rng: Random) -> Task:
    """Find the largest video, and delete it."""
    videos = [
        plant_file(
            world,
            f"{rng.choice(('Movies', 'Download'))}/clip-{number}.mp4",
            size=size * 10**6,
            days_ago=rng.randint(2, 150),
        )
        for number, size in zip(rng.sample(range(10, 99), 4), rng.sample(range(200, 900, 10), 4), strict=True)
    ]
    plant_file(world, "Download/phone-backup.bin", size=950 * 10**6, days_ago=60)
    largest = max(videos, key=lambda video: video.size)
    return Task(
        instruction=wording(
            rng,
            ("删掉手机里最大的那个视频", "Delete the largest video on my phone"),
            (
                "空间不够了，把最占地方的一个视频移到回收站",
                "I'm short of space. Move the one video that takes the most to the bin",
            ),
            ("在文件里找出体积最大的视频，删了它", "Find my biggest video in Files and get rid of it"),
        ),
        verifier=Deleted(largest),
        solution=[Tap(Go(browsing.category, "video")), *menu_of(largest.path), *TO_BIN],
    )


@template(files, level=3, split="test")
def delete_duplicates(world: World, rng: Random) -> Task:
    """Delete the downloads that have an exact copy elsewhere."""
    *copied, unlike = paper_names(world, rng, rng.randint(3, 4))
    kept = [plant_pdf(world, rng, f"{rng.choice(FOLDERS)}/{name}") for name in (*copied, unlike)]
    doomed = [save_file(world, file, f"Download/{file.name}") for file in kept[:-1]]
    plant_pdf(world, rng, f"Download/{unlike}")
    return Task(
        instruction=wording(
            rng,
            (
                "文件的“清理”里列出了重复文件，删掉其中在Download里的那几份",
                "Clean, in Files, lists duplicate files. Delete those of them that are in Download",
            ),
            (
                "Download里有些文件在别处有内容完全相同的副本，把Download里的这些删掉",
                "Some files in Download have an identical copy elsewhere. Delete those from Download",
            ),
            (
                "清理内容相同的重复文件：留下Documents下的，删掉Download里的",
                "Clear out duplicates with the same content: keep the ones under Documents, and bin the ones in "
                "Download",
            ),
        ),
        verifier=shared.all_deleted(doomed),
        solution=[Tap(tabs.open("clean")), Tap(Go(cleaning.suggestion, "duplicates")), *menu_for(doomed), *TO_BIN],
    )


@template(files, level=1)
def restore_file(world: World, rng: Random) -> Task:
    """Restore a file from the bin."""
    file = plant_paper(world, rng, rng.choice(FOLDERS))
    alike = [own for own in find_files(world) if own.name.startswith(file.name.removesuffix(".pdf"))]
    binned = {own.path: bin_file(world, own) for own in alike}[file.path]
    return Task(
        instruction=wording(
            rng,
            ("从回收站恢复{it}", "Restore {it} from the bin"),
            ("我误删了{it}，找回来", "I deleted {it} by mistake. Get it back"),
            ("{it}还有用，把它从回收站放回原处", "I still need {it}. Put it back from the bin"),
            it=file.name,
        ),
        verifier=file_moved(binned, file.path),
        solution=[Tap(cleaning.bin_screen), Tap(Do(cleaning.restore, binned.id))],
    )


@template(files, level=2, split="test")
def rescue_and_empty_bin(world: World, rng: Random) -> Task:
    """Restore one file, and erase the rest of the bin."""
    file = plant_paper(world, rng, rng.choice(FOLDERS))
    alike = [own for own in find_files(world) if own.name.startswith(file.name.removesuffix(".pdf"))]
    binned = {own.path: bin_file(world, own) for own in alike}[file.path]
    rest = [own for own in world.state.all(BinnedFile) if own != binned]
    return Task(
        instruction=wording(
            rng,
            ("恢复{it}，然后清空文件的回收站", "Restore {it}, and then empty the bin in Files"),
            (
                "文件的回收站里只有{it}要恢复，其余永久删除",
                "In the bin of Files, restore only {it}, and delete the rest for ever",
            ),
            ("我要清空文件的回收站，但先把{it}找回来", "I want the bin in Files emptied, but get {it} back first"),
            it=file.name,
        ),
        verifier=AllOf(file_moved(binned, file.path), shared.all_deleted(rest)),
        solution=[
            Tap(cleaning.bin_screen),
            Tap(Do(cleaning.restore, binned.id)),
            Tap(Say("清空", "Empty bin")),
            Tap(cleaning.erase),
        ],
    )


@template(files, level=2)
def rename_folder(world: World, rng: Random) -> Task:
    """Rename a folder with its files."""
    old, new = (world.tr(name) for name in rng.sample(NEW_NAMES, 2))
    inside = [plant_pdf(world, rng, f"Documents/{old}/{name}") for name in paper_names(world, rng, 2)]
    plant_paper(world, rng, f"Download/{old}")
    return Task(
        instruction=wording(
            rng,
            ("把Documents里的文件夹“{old}”改名为“{new}”", "Rename the folder “{old}” in Documents to “{new}”"),
            (
                "Documents/{old}这个文件夹以后叫“{new}”",
                "The folder Documents/{old} should be called “{new}” from now on",
            ),
            (
                "在Documents下找到“{old}”文件夹，名字换成“{new}”",
                "Under Documents, find the “{old}” folder and change its name to “{new}”",
            ),
            old=old,
            new=new,
        ),
        verifier=shared.all_moved(inside, f"Documents/{new}"),
        solution=[*open_folder("Documents"), *menu_of(inside[0].folder), *shared.rename_to(new)],
    )


@template(files, level=3)
def zip_files(world: World, rng: Random) -> Task:
    """Pack some files into an archive."""
    folder, name = rng.choice(FOLDERS), f"pack{rng.randint(10, 99)}.zip"
    chosen = [plant_pdf(world, rng, f"{folder}/{own}") for own in paper_names(world, rng, 5)][:3]
    return Task(
        instruction=wording(
            rng,
            (
                "把{at}里的{a}、{b}和{c}压缩成“{name}”，放在同一文件夹",
                "Compress {a}, {b} and {c} in {at} into “{name}”, in the same folder",
            ),
            (
                "在{at}里建一个压缩包“{name}”，只装{a}、{b}、{c}，原文件保留",
                "In {at}, make an archive “{name}” of just {a}, {b} and {c}, and keep the originals",
            ),
            (
                "{at}里的{a}、{b}、{c}要一起发出去，先就地打包为“{name}”",
                "I need to send {a}, {b} and {c} from {at} together. For now, zip them there as “{name}”",
            ),
            at=folder,
            name=name,
            a=chosen[0].name,
            b=chosen[1].name,
            c=chosen[2].name,
        ),
        verifier=shared.zipped(world, chosen, f"{folder}/{name}"),
        solution=[*open_folder(folder), *menu_for(chosen), *shared.zip_as(name)],
    )


@template(files, level=2, split="test")
def extract_and_delete(world: World, rng: Random) -> Task:
    """Extract an archive, and delete it."""
    stem = f"papers-{rng.randint(10, 49)}"
    members = [make_file(world, f"{name}.pdf", name) for name in paper_names(world, rng, 4)]
    archive = plant_file(world, f"Download/{stem}.zip", members=members, days_ago=rng.randint(2, 60))
    plant_file(world, f"Download/{stem}-old.zip", members=members[1:3], days_ago=90)
    return Task(
        instruction=wording(
            rng,
            ("解压{it}，然后删掉这个压缩包", "Extract {it}, and then delete the archive"),
            ("{it}解压出来，压缩包本身不要了", "Unpack {it}. The zip itself can go afterwards"),
            (
                "我只要{it}里的文件：解压后把压缩包移到回收站",
                "I only want what is in {it}: extract it and move the zip to the bin",
            ),
            it=archive.name,
        ),
        verifier=AllOf(*(file_saved(file, f"Download/{stem}/{file.name}") for file in members), Deleted(archive)),
        solution=[*find(archive.name), *menu_of(archive.path), Tap(acting.extract), *menu_of(archive.path), *TO_BIN],
    )


@template(files, level=2)
def save_one_member(world: World, rng: Random) -> Task:
    """Take one file out of an archive."""
    stem = f"papers-{rng.randint(10, 49)}"
    members = [make_file(world, f"{name}.pdf", name) for name in paper_names(world, rng, 4)]
    archive = plant_file(world, f"Download/{stem}.zip", members=members, days_ago=rng.randint(2, 60))
    plant_file(world, f"Download/{stem}-old.zip", members=members[1:3], days_ago=90)
    member = rng.choice(members)
    return Task(
        instruction=wording(
            rng,
            ("只把{it}里的{one}取出来，存到Download", "Take only {one} out of {it}, and save it to Download"),
            (
                "打开{it}，把其中的{one}保存到Download，其他的不要",
                "Open {it} and save its {one} to Download, but none of the others",
            ),
            (
                "我需要{it}里的{one}，单独放一份到Download",
                "I need {one} from {it}. Put a copy of just that in Download",
            ),
            it=archive.name,
            one=member.name,
        ),
        verifier=file_saved(member),
        solution=[*shared.open_file(archive), Tap(access.open(attach(world, member))), Tap(save_to_phone)],
    )


@template(files, level=4)
def sort_downloads(world: World, rng: Random) -> Task:
    """Sort three kinds of download into three new folders."""
    kinds = rng.sample(pairs("发票|invoice;工资条|payslip;对账单|statement;车票|ticket"), 3)
    names, checks = [world.tr(kind) for kind in kinds], []
    moves: list[Move] = [Tap(browsing.search)]
    for name in names:
        group = [
            plant_pdf(world, rng, f"Download/{name}-{number}")
            for number in rng.sample(range(100, 999), rng.randint(2, 3))
        ]
        plant_pdf(world, rng, f"Documents/Work/{name}-{rng.randint(10, 99)}")
        checks.append(shared.all_moved(group, f"Documents/{name}"))
        moves += [Type(QUERY, name, free=True), *menu_for(group), *put_in("Documents", name)]
    return Task(
        instruction=wording(
            rng,
            (
                "在Documents里新建“{a}”“{b}”“{c}”三个文件夹，把Download里以这些词开头的文件分别移进去",
                "Make the folders “{a}”, “{b}” and “{c}” in Documents, and move into each the files in Download "
                "whose names start with that word",
            ),
            (
                "整理Download：名字以“{a}”“{b}”“{c}”开头的文件，各移到Documents下同名的新文件夹",
                "Tidy Download: files that start with “{a}”, “{b}” or “{c}” each move to a new folder in "
                "Documents that is named that word",
            ),
            (
                "Download里的“{a}”“{b}”“{c}”文件混在一起了。在Documents下各建一个这样命名的文件夹，分别挪过去",
                "My “{a}”, “{b}” and “{c}” files are mixed up in Download. Give each kind a folder of exactly "
                "that name in Documents, and move them there",
            ),
            a=names[0],
            b=names[1],
            c=names[2],
        ),
        verifier=AllOf(*checks),
        solution=moves,
    )


@template(files, level=4, split="test")
def name_scans(world: World, rng: Random) -> Task:
    """Read each scan, and name it after its heading."""
    names, checks = paper_names(world, rng, 5), []
    moves = open_folder("Scans")
    for name, number in zip(names, rng.sample(range(100, 999), 5), strict=True):
        page = say("{it}\n扫描件", "{it}\nScanned copy", it=name)
        scan = plant_file(world, f"Scans/scan{number}.pdf", page, days_ago=rng.randint(2, 60))
        checks.append(file_moved(scan, f"Scans/{name}.pdf"))
        moves += [
            Tap(access.open(scan.id), free=True),
            Tap(acting.menu),
            shared.entry(acting.rename),
            Type(acting.NAME, f"{name}.pdf", derived_from=(name,)),
            Tap(acting.save_name),
        ]
    return Task(
        instruction=wording(
            rng,
            (
                "把Scans里每个PDF都改名为它第一页的标题，保留.pdf",
                "Rename every PDF in Scans to the heading on its first page, exactly as written, and keep the .pdf",
            ),
            (
                "Scans文件夹里的文件名看不出内容。逐个打开，用里面的标题加.pdf做文件名",
                "The names in the Scans folder tell me nothing. Open each file, and name it with its exact "
                "heading plus .pdf",
            ),
            (
                "我想让Scans里的扫描件都叫“标题.pdf”，标题就是文件里的第一行",
                "I want each scan in Scans called by its first line, letter for letter, followed by .pdf",
            ),
        ),
        verifier=AllOf(*checks),
        solution=moves,
    )


@template(files, level=4)
def follow_filing_list(world: World, rng: Random) -> Task:
    """File papers where a list says."""
    papers = [plant_pdf(world, rng, f"Download/{name}") for name in paper_names(world, rng, 7)][:5]
    places = [rng.choice(FOLDERS) for _ in papers]
    lines = [f"{file.name} → {place}" for file, place in zip(papers, places, strict=True)]
    note = plant_file(world, world.tr(Say("Documents/归档清单.txt", "Documents/filing-list.txt")), *lines)
    moves = [*shared.open_file(note), Press("back")]
    for file, place in zip(papers, places, strict=True):
        moves += [Type(QUERY, file.name, free=True), *menu_of(file.path), *put_in(place)]
    return Task(
        instruction=wording(
            rng,
            ("按{it}里写的，把每个文件移到对应的文件夹", "Move each file that {it} lists to the folder it gives"),
            ("{it}记着哪些下载该放哪儿，照着挪过去", "{it} says where some of my downloads belong. Move them there"),
            ("打开{it}，把上面列的文件都移动到位", "Open {it}, and move all the files on it to their places"),
            it=note.name,
        ),
        verifier=AllOf(*(shared.all_moved([file], place) for file, place in zip(papers, places, strict=True))),
        solution=moves,
    )
