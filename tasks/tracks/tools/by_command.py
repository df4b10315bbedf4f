"""Tasks for the command line: files, and settings."""

from datetime import timedelta
from random import Random

from phoneworld.apps.settings import settings
from phoneworld.apps.settings.app import setting
from phoneworld.apps.settings.content import CHOICES, LEVELS
from phoneworld.formats import MONTHS
from phoneworld.language import Say, say
from phoneworld.phone import World
from phoneworld.tasks import Open, Task, wording
from phoneworld.tasks.settings.shared import change_setting, plant_setting, setting_is
from phoneworld.tasks.tracks.tools.shared import (
    BY_COMMAND,
    SameLines,
    ToolTask,
    appended,
    cat,
    clear_files,
    copied,
    moved,
    plant_binary,
    plant_file,
    run,
    short,
    written,
)
from phoneworld.tasks.tracks.tools.track import TRACK
from phoneworld.verifiers import AllOf, Answer, Code, Deleted, Number, Updated
from phoneworld.world import make_person

HOTELS = (
    Say("望湖客栈", "Lakeview Inn"),
    Say("枫林山庄", "Maple Wood Lodge"),
    Say("钟楼公寓", "Bell Tower Suites"),
    Say("柳湾民宿", "Willow Bay Guesthouse"),
    Say("石桥旅舍", "Stone Bridge Hostel"),
)
PAPERS = (
    (Say("房屋租赁合同", "Tenancy agreement"), Say("租房合同.txt", "my lease.txt")),
    (Say("健身房会员协议", "Gym membership terms"), Say("健身卡协议.txt", "gym terms.txt")),
    (Say("车辆保险单", "Car insurance policy"), Say("车险保单.txt", "car policy.txt")),
    (Say("宽带服务协议", "Broadband service contract"), Say("宽带协议.txt", "broadband contract.txt")),
)
PROFILES = {"travel": Say("旅行", "travel"), "office": Say("办公", "office"), "cinema": Say("影院", "cinema")}


def _month(world: World, months_ago: int) -> tuple[str, Say]:
    """As in a file's name, and in words."""
    year, index = divmod(world.now.year * 12 + world.now.month - 1 - months_ago, 12)
    return f"{year}{index + 1:02}", Say(f"{year}年{index + 1}月", f"{MONTHS[index]} {year}")


@TRACK.template(settings, level=1)
def delete_installers(world: World, rng: Random) -> Task:
    """Delete the downloads of one kind, and none that only look like it."""
    kind, other = rng.sample(("apk", "tmp", "torrent"), 2)
    names = rng.sample(("weather", "scanner", "puzzle", "radio", "compass", "recipes", "torch"), rng.randint(4, 6))
    clear_files(world, f"Download/*.{kind}")
    doomed = [plant_binary(world, rng, f"Download/{name}.{kind}") for name in names[2:]]
    plant_binary(world, rng, f"Download/{names[0]}.{other}")
    plant_binary(world, rng, f"Documents/{names[1]}.{kind}")
    plant_file(world, f"Download/{kind}-notes.txt", Say("这份别删", "Keep this one"))
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把Download文件夹里所有的.{kind}文件删掉，别的不要动",
                "Delete every .{kind} file in Download, and no other",
            ),
            (
                "存储快满了，清掉Download里的.{kind}文件",
                "Storage is nearly full. Clear the .{kind} files out of Download",
            ),
            (
                "Download里那些.{kind}文件都没用了，全删掉，其他的留着",
                "I don't need any of the .{kind} files in Download. Remove them all and keep everything else",
            ),
            kind=kind,
        ),
        verifier=AllOf(*map(Deleted, doomed)),
        solution=[run("ls Download"), run(f"rm Download/*.{kind}")],
        reckless=[run(f"rm Download/*{kind}*")],
    )


@TRACK.template(settings, level=2, split="test")
def file_receipts(world: World, rng: Random) -> Task:
    """Move one month's receipts into a new folder."""
    ago, folder = rng.randint(1, 3), "Documents/" + rng.choice(("Expenses", "Claims", "Receipts"))
    (stamp, month), (other, _) = _month(world, ago), _month(world, ago + 1)
    days = rng.sample(range(1, 29), rng.randint(4, 6))
    clear_files(world, "Download/*receipt*")
    wanted = [plant_binary(world, rng, f"Download/receipt-{stamp}{day:02}.pdf") for day in days[2:]]
    plant_binary(world, rng, f"Download/receipt-{other}{days[0]:02}.pdf", days_ago=130)
    plant_binary(world, rng, f"Download/payslip-{stamp}{days[1]:02}.pdf")
    return ToolTask(
        instruction=wording(
            rng,
            (
                "Download里的收据（receipt）文件名带日期。把{month}的那几张移到新文件夹{folder}",
                "The receipts in Download have dates in their names. Move those of {month} to a new folder, {folder}",
            ),
            (
                "我要报销{month}的费用：新建{folder}，把Download里文件名是那个月的收据（receipt）挪进去",
                "I am claiming for {month}. Make {folder}, and move Download's receipts named for that month there",
            ),
            (
                "整理一下Download：文件名日期在{month}的收据（receipt），都挪到新建的{folder}里",
                "Download is a mess. Receipts with a date in {month} in their name should move to a new folder, "
                "{folder}",
            ),
            month=month,
            folder=folder,
        ),
        verifier=AllOf(*(moved(file, short(file).replace("Download", folder)) for file in wanted)),
        solution=[run("ls Download"), run("mkdir {}", folder), run(f"mv Download/receipt-{stamp}*.pdf {folder}")],
        reckless=[run(f"mkdir {folder}; mv Download/receipt* {folder}")],
    )


@TRACK.template(settings, level=2)
def rename_scan(world: World, rng: Random) -> Task:
    """Find a file by what it says, and give it a name."""
    papers, numbers = rng.sample(PAPERS, 3), rng.sample(range(100, 1000), 3)
    scans = [
        plant_file(world, f"Scans/scan{number}.txt", heading, say("编号 {n}", "No. {n}", n=rng.randrange(10**6)))
        for (heading, _), number in zip(papers, numbers, strict=True)
    ]
    heading, name = map(world.tr, papers[0])
    return ToolTask(
        instruction=wording(
            rng,
            ("Scans里有一份是“{it}”，把它改名为“{name}”", "One file in Scans is the “{it}”. Rename it to “{name}”"),
            (
                "找出Scans文件夹里开头写着“{it}”的扫描件，重命名成“{name}”",
                "Find the scan in the Scans folder that is headed “{it}”, and call it “{name}”",
            ),
            (
                "我扫描过一份“{it}”，在Scans里，文件名看不出来。找到后改叫“{name}”",
                "I scanned the “{it}” into Scans, but can't tell which file it is. Find it and name it “{name}”",
            ),
            it=heading,
            name=name,
        ),
        verifier=moved(scans[0], f"Scans/{name}"),
        solution=[run("grep -rl {} Scans", heading), run("mv {} {}", short(scans[0]), f"Scans/{name}")],
    )


@TRACK.template(settings, level=1)
def find_door_code(world: World, rng: Random) -> Task:
    """Answer from a file that has to be searched for."""
    hotels, codes = rng.sample(HOTELS, 3), rng.sample(range(100_000, 1_000_000), 3)
    for hotel, code, number in zip(hotels, codes, rng.sample(range(10, 100), 3), strict=True):
        line = say("{hotel}的门锁密码：{code}", "Door code for {hotel}: {code}", hotel=hotel, code=code)
        plant_file(world, f"{rng.choice(('Download', 'Documents'))}/booking{number}.txt", line)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{hotel}的门锁密码是多少？我存在手机的某个文件里了",
                "What is the door code for {hotel}? It is in a file somewhere",
            ),
            ("在手机的文件里找一下{hotel}的门锁密码", "Search my phone's files for the door code of {hotel}"),
            (
                "我到{hotel}门口了，门锁密码记在哪个文件里，是多少？",
                "I'm outside {hotel}, and the door code is in one of my files. What is it?",
            ),
            hotel=hotels[0],
        ),
        verifier=AllOf(Answer(Code(codes[0])), BY_COMMAND),
        solution=[run("grep -rh {} .", world.tr(hotels[0]))],
    )


@TRACK.template(settings, level=2, split="test")
def count_screenshots(world: World, rng: Random) -> Task:
    """Count the files of one month."""
    clear_files(world, "Pictures/Screenshots/*")
    counts = {ago: rng.randint(3, 19) for ago in (1, 2, 3)}
    for ago, count in counts.items():
        for day in rng.sample(range(1, 29), count):
            path = f"Pictures/Screenshots/Screenshot_{_month(world, ago)[0]}{day:02}.png"
            taken = (world.now.replace(day=15) - timedelta(days=30 * ago)).replace(day=day)
            plant_binary(world, rng, path, days_ago=(world.now - taken).days)
    stamp, month = _month(world, ago := rng.choice(list(counts)))
    return ToolTask(
        instruction=wording(
            rng,
            (
                "Pictures/Screenshots里有多少张{month}的截图？",
                "How many screenshots in Pictures/Screenshots are from {month}?",
            ),
            (
                "数一数我{month}截了几张图，都在Pictures/Screenshots里",
                "Count the screenshots I took in {month}; they are in Pictures/Screenshots",
            ),
            (
                "{month}我一共截了多少张图？看Pictures/Screenshots",
                "How many screenshots did I take in {month}? Look in Pictures/Screenshots",
            ),
            month=month,
        ),
        verifier=AllOf(Answer(Number(counts[ago], "count")), BY_COMMAND),
        solution=[run("ls Pictures/Screenshots"), run(f"ls Pictures/Screenshots | grep _{stamp} | wc -l")],
    )


@TRACK.template(settings, level=1)
def log_reading(world: World, rng: Random) -> Task:
    """Add a line to a log without losing what it holds."""
    name, unit = rng.choice((("weight", "kg"), ("runs", "min"), ("meter", "kWh")))
    *old, new = (f"{world.now.date() - timedelta(days=n)},{rng.randint(40, 90)}{unit}" for n in (9, 6, 3, 0))
    log = plant_file(world, f"Documents/{name}.csv", *old, days_ago=3)
    return ToolTask(
        instruction=wording(
            rng,
            ("在{path}末尾加一行“{line}”", "Add the line “{line}” to the end of {path}"),
            ("今天的记录是“{line}”，另起一行记到{path}里", "Today's entry is “{line}”. Put it on a new line in {path}"),
            ("{path}该更新了，最后添一行“{line}”", "{path} needs one more line at the bottom: “{line}”"),
            line=new,
            path=short(log),
        ),
        verifier=appended(log, new),
        solution=[run("echo {} >> {}", new, short(log))],
        reckless=[run("echo {} > {}", new, short(log))],
    )


@TRACK.template(settings, level=2, split="test")
def merge_guest_lists(world: World, rng: Random) -> Task:
    """Join two lists into a new file, with no name twice."""
    names = list(dict.fromkeys(world.tr(make_person(rng).name) for _ in range(14)))[:8]
    first = plant_file(world, "Documents/guests-mine.txt", *names[:5])
    second = plant_file(world, "Download/guests-theirs.txt", *rng.sample(names[3:], len(names) - 3))
    target = f"Documents/{rng.choice(('party', 'dinner', 'picnic'))}.txt"
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把{a}和{b}两份名单合并到新文件{target}，一行一个名字，不要重复",
                "Merge the lists {a} and {b} into a new file, {target}: one name a line, and nobody twice",
            ),
            (
                "{a}和{b}里有些人重了。去重后存成{target}，每行一人，原文件保留",
                "{a} and {b} overlap. Save everyone once, a line each, as {target}, and keep the originals",
            ),
            (
                "我有两份名单，{a}和{b}。想要一份不重名的总名单，每行一人，另存为{target}",
                "I have two lists, {a} and {b}. I need a new file {target} with every name from both, "
                "once each and one a line",
            ),
            a=short(first),
            b=short(second),
            target=target,
        ),
        verifier=written(target, SameLines(names, ordered=False)),
        solution=[run("cat {} {} | sort | uniq > {}", short(first), short(second), target)],
        reckless=[run("cat {} {} > {}", short(first), short(second), target)],
    )


@TRACK.template(settings, level=2)
def delete_largest_video(world: World, rng: Random) -> Task:
    """Compare files by size, and delete one."""
    sizes, numbers = rng.sample(range(20, 900), 5), rng.sample(range(1000, 10_000), 5)
    clear_files(world, "DCIM/*.mp4")
    videos = [
        plant_binary(world, rng, f"DCIM/VID_{number}.mp4", rng.randint(1, 60), size * 1_000_003)
        for number, size in zip(numbers, sizes, strict=True)
    ]
    plant_binary(world, rng, "DCIM/album-backup.zip", size=rng.randint(901, 999) * 1_000_003)
    largest = max(videos, key=lambda video: video.size)
    return ToolTask(
        instruction=wording(
            rng,
            ("删掉DCIM里最大的那个视频", "Delete the largest video in DCIM"),
            ("DCIM文件夹里哪个视频最占地方？把它删了", "Whichever video takes the most room in DCIM, get rid of it"),
            ("手机快没空间了，DCIM里体积最大的视频删掉", "I'm running out of space. The biggest video in DCIM can go"),
        ),
        verifier=Deleted(largest),
        solution=[run("ls -lS DCIM"), run("rm {}", short(largest))],
        reckless=[run("cd DCIM && ls -S | head -1 | xargs rm")],
    )


@TRACK.template(settings, level=2)
def back_up_then_replace(world: World, rng: Random) -> Task:
    """Keep a copy of a file before writing over it."""
    old, new = (
        say("我休假到{n}号，急事请打电话", "I am away until day {n}; call if it is urgent", n=n)
        for n in rng.sample(range(2, 29), 2)
    )
    file = plant_file(world, "Documents/auto-reply.txt", old, days_ago=70)
    backup = f"Documents/auto-reply.{rng.choice(('bak', 'old'))}"
    return ToolTask(
        instruction=wording(
            rng,
            (
                "先把{path}备份为{backup}，再把它的内容换成“{text}”",
                "Back {path} up as {backup}, and then replace what it says with “{text}”",
            ),
            (
                "{path}要改成只有一句“{text}”，旧的那份留在{backup}",
                "{path} should now say only “{text}”. Keep the old one as {backup}",
            ),
            (
                "我想把{path}的内容整个换成“{text}”，换之前先复制一份到{backup}",
                "I want all of {path} replaced with “{text}”, but copy it to {backup} first",
            ),
            path=short(file),
            backup=backup,
            text=new,
        ),
        verifier=AllOf(copied(file, backup), Updated(file, text=SameLines([new]))),
        solution=[run("cp {} {}", short(file), backup), run("echo {} > {}", world.tr(new), short(file))],
        reckless=[run("echo {} > {}", world.tr(new), short(file)), run("cp {} {}", short(file), backup)],
    )


def _other_level(world: World, rng: Random, key: str) -> int:
    return rng.choice([level for level in range(10, 101, 10) if level != setting(world.state, key).value])


@TRACK.template(settings, level=1)
def bedtime_settings(world: World, rng: Random) -> Task:
    """Change two settings, by either route."""
    plant_setting(world, "do_not_disturb", False)
    level = _other_level(world, rng, key := rng.choice(("brightness", "alarm_volume", "media_volume")))
    return ToolTask(
        instruction=wording(
            rng,
            (
                "我要睡了：打开勿扰模式，把{name}调到{n}%",
                "I am off to bed. Turn on Do not disturb, and set {name} to {n}%",
            ),
            ("{name}设为{n}%，再开启勿扰模式", "Put {name} at {n}%, and switch Do not disturb on"),
            (
                "晚上不想被打扰，勿扰模式开一下，{name}也改成{n}%",
                "I'd like some peace tonight, so I want Do not disturb on and {name} at {n}%",
            ),
            name=LEVELS[key],
            n=level,
        ),
        verifier=AllOf(setting_is(world, "do_not_disturb", True), setting_is(world, key, level)),
        solution=[run("settings list"), run("settings put do_not_disturb 1"), run("settings put {} {}", key, level)],
        by_hand=[Open(settings), *change_setting("do_not_disturb", True), Open(settings), *change_setting(key, level)],
    )


@TRACK.template(settings, level=3, split="test")
def apply_profile(world: World, rng: Random) -> Task:
    """Apply the settings that a file lists."""
    profiles = {}
    for name in PROFILES:
        level, switch = rng.choice(list(LEVELS)), rng.choice(("night_light", "battery_saver", "auto_rotate"))
        timeouts = [n for n in CHOICES["screen_timeout"][1] if n != setting(world.state, "screen_timeout").value]
        values = {level: _other_level(world, rng, level), switch: int(not setting(world.state, switch).value)}
        values["screen_timeout"] = int(rng.choice(timeouts))
        lines = (f"{key}={value}" for key, value in values.items())
        profiles[name] = values, plant_file(world, f"Documents/profiles/{name}.conf", *lines)
    values, file = profiles[name := rng.choice(list(PROFILES))]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "按Documents/profiles里的{name}配置调整手机设置",
                "Set the phone up as my {name} profile in Documents/profiles says",
            ),
            (
                "Documents/profiles存着几套设置，切换到{name}那一套",
                "Documents/profiles holds my sets of settings. Switch to the {name} one",
            ),
            (
                "我想换成{name}那套设置，具体怎么调写在Documents/profiles里",
                "I'd like my {name} settings now. They're written down in Documents/profiles, so apply them",
            ),
            name=PROFILES[name],
        ),
        verifier=AllOf(*(setting_is(world, key, value) for key, value in values.items()), BY_COMMAND),
        solution=[run("ls Documents/profiles"), cat(file), *(run("settings put {} {}", *it) for it in values.items())],
    )
