"""Errands with the files on the phone."""

from collections.abc import Sequence
from datetime import date
from random import Random

from phoneworld.apps.dialer import dialer, options
from phoneworld.apps.dialer.records import Forward
from phoneworld.apps.files import acting, files
from phoneworld.apps.mail import mail, preferences
from phoneworld.apps.mail.app import settings as mail_settings
from phoneworld.apps.notes import notes
from phoneworld.apps.wechat import wechat
from phoneworld.formats import short_date
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Handler, Pick, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, wording
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.cross.paperwork.shared import (
    copies,
    corrected,
    digits,
    downloaded,
    in_file,
    in_mail,
    in_voicemail,
    line,
    party,
    people,
    reply_holds,
    replying,
    save_attachment,
)
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.dialer import shared as phone
from phoneworld.tasks.families import file_saved, plant_file
from phoneworld.tasks.files import shared as storage
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import (
    AllOf,
    Allow,
    Caption,
    SameText,
    Saw,
    Updated,
)
from phoneworld.world import (
    File,
    attach,
    make_file,
)

SHELVES = pairs("合同|Contracts;保险|Insurance;税务|Tax;证书|Certificates")


def _papers(world: World, rng: Random, count: int) -> list[File]:
    """Documents with different names, each beside its draft."""
    names = storage.paper_names(world, rng, count)
    for name in names:
        storage.plant_pdf(world, rng, f"Documents/Home/{name}{world.tr(Say('-草稿', '-draft'))}")
    return [storage.plant_pdf(world, rng, f"Documents/Home/{name}") for name in names]


def _names(chosen: Sequence[File]) -> Say:
    return join(*(file.name for file in chosen), by=Say("、", ", "))


@cross_template(mail, level=4)
def zip_what_the_agent_asks_for(world: World, rng: Random) -> Task:
    """Zip the documents that an email lists, and reply with the archive."""
    (sender,), subject, name = (
        people(world, rng, 1),
        Say("申请材料", "Application papers"),
        f"papers{rng.randint(10, 99)}",
    )
    spare, *wanted = _papers(world, rng, 4)
    text, old = (say("请提供{it}。", "I need {it}.", it=_names(own)) for own in (wanted, [spare, *wanted[:2]]))
    own, path = corrected(world, rng, subject, sender, text, old), f"Documents/Home/{name}.zip"
    instruction = wording(
        rng,
        (
            "{who}在邮件“{it}”里最后要的文件都在 Documents/Home。用文件应用就地压缩成 {name}.zip，作为附件回复",
            "The files that {who} last asked for in the email “{it}” are in Documents/Home. Zip them there as "
            "{name}.zip in Files, and reply with it attached",
        ),
        (
            "按邮件“{it}”更正后的清单，在文件应用里把 Documents/Home 中的材料打包为 {name}.zip，留在原处，"
            "再回信发给{who}",
            "Going by the corrected list under “{it}” in Mail, pack the papers in Documents/Home into {name}.zip with "
            "Files, leave it there, and send it in a reply to {who}",
        ),
        (
            "回复{who}的邮件“{it}”并附上 {name}.zip：先在文件应用的 Documents/Home 里把对方最新要的几份压成这个包",
            "Reply to {who}'s “{it}” in Mail with {name}.zip. First make that in Files, in Documents/Home, from what "
            "they asked for last",
        ),
        who=sender.name,
        it=subject,
        name=name,
    )
    ids = sorted(attach(world, file) for file in wanted)
    moves = [*storage.open_folder("Documents/Home"), *storage.menu_for(wanted), *storage.zip_as(name)]
    return chain(
        instruction,
        in_mail(own, wanted[2].name),
        Part(files, moves, storage.zipped(world, wanted, path)),
        Part(
            mail,
            replying(own, enclosed=[make_file(world, path)]),
            reply_holds(world, own, "the archive", lambda file: sorted(file.members) == ids),
        ),
        carried=[file.name for file in wanted],
    )


@cross_template(mail, level=3)
def file_away_emailed_policy(world: World, rng: Random) -> Task:
    """Keep the valid one of two attachments in a new folder."""
    (sender,), subject, folder = people(world, rng, 1), Say("续保保单", "Renewed policy"), world.tr(rng.choice(SHELVES))
    new, old = (post.paper(world, f"policy-{n}", line("保单号", "Policy number", n)) for n in digits(rng, 5))
    own = corrected(
        world,
        rng,
        subject,
        sender,
        Say("上一份作废，请保存这份。", "the last one is void. Keep this one."),
        Say("保单见附件。", "Your policy is attached."),
        new,
        old,
    )
    instruction = wording(
        rng,
        (
            "把{who}邮件“{it}”里有效的那份保单存下来，用文件应用放进 Documents 下的新文件夹“{folder}”",
            "Save the valid policy from {who}'s email “{it}”, and use Files to put it in a new folder “{folder}” "
            "under Documents",
        ),
        (
            "在文件应用的 Documents 里新建“{folder}”，把邮件“{it}”最新的附件放进去",
            "In Files, make a folder “{folder}” in Documents, and keep the newest attachment of “{it}” from Mail in it",
        ),
        (
            "{who}用邮件重发了“{it}”。我想把新的那份收在文件应用的 Documents/{folder}，文件夹还没建",
            "{who} emailed “{it}” again. I want the new copy in Documents/{folder} in Files; that folder doesn't "
            "exist yet",
        ),
        who=sender.name,
        it=subject,
        folder=folder,
    )
    moves = [
        *storage.open_folder("Download"),
        *storage.menu_of(downloaded(new).path),
        *storage.put_in("Documents", folder),
    ]
    left = [Allow(File, path=downloaded(file).path, text=file.text) for file in (new, old)]
    return chain(
        instruction,
        Part(mail, save_attachment(world, own, new), Saw(new.name, app=mail), left),
        Part(files, moves, file_saved(new, f"Documents/{folder}/{new.name}")),
        carried=[new.name],
    )


@cross_template(files, level=3, split="test")
def auto_reply_for_approved_leave(world: World, rng: Random) -> Task:
    """Set Mail's auto-reply for the days that a form approves, which are not those requested."""
    first, text = (
        world.now.toordinal() + rng.randint(3, 8),
        rng.choice(pairs("休假中，回来后答复|On leave, will answer when back;我在休假|I am on leave")),
    )
    last = first + rng.randint(4, 9)
    asked, given = (
        say("{a}至{b}", "{a} to {b}", a=short_date(date.fromordinal(a)), b=short_date(date.fromordinal(b)))
        for a, b in ((first - 1, last + 2), (first, last))
    )
    approved, name = line("批准日期", "Days approved", given), Say("请假单", "leave-form")
    form = plant_file(
        world,
        f"Documents/Work/{world.tr(name)}.pdf",
        join(name, line("申请日期", "Days requested", asked), approved, by="\n"),
    )
    instruction = wording(
        rng,
        (
            "按文件应用里 {it} 批准的日期，开启邮件的自动回复，内容“{text}”",
            "Turn on Mail's auto-reply, saying “{text}”, for the days approved in {it} in Files",
        ),
        (
            "假批下来了，见文件应用里的 {it}。让邮件在获批的那几天自动回复“{text}”",
            "My leave came through; see {it} in Files. Have Mail auto-reply “{text}” on the days I was granted",
        ),
        (
            "给邮件设自动回复“{text}”，起止日期用文件应用中 {it} 上批准的",
            "Set an auto-reply “{text}” in Mail. Take its first and last day from what {it} in Files approves",
        ),
        it=form.name,
        text=text,
    )
    days = {"first_day": first, "last_day": last}
    picking = (Tap(own) for key, day in days.items() for own in (Handler(preferences.pick_day, (key,)), Pick(key, day)))
    moves: list[Move] = [
        post.TO_SETTINGS,
        Tap(preferences.auto_reply),
        Tap(Set("away", True)),
        *picking,
        Type("away_text", text),
        Tap(preferences.save_auto_reply),
    ]
    subject = Caption("auto automatic reply out of office away leave holiday 自动回复 休假 不在")
    check = Updated(mail_settings.row(world), away=True, **days, away_text=SameText(text), away_subject=subject)
    return chain(
        instruction, in_file(files, storage.open_file(form), approved), Part(mail, moves, check), carried=[given]
    )


@cross_template(wechat, level=3, split="test")
def unpack_scans_for_a_friend(world: World, rng: Random) -> Task:
    """Extract an emailed archive, and send a friend the scan that they ask for."""
    (friend, sender), subject, codes = people(world, rng, 2), Say("扫描件", "The scans"), digits(rng, 4, 4)
    scans = [post.paper(world, f"scan-{n}", rng.choice(post.REMARKS)) for n in codes]
    stem = f"scans{rng.randint(10, 99)}"
    archive = make_file(world, f"{stem}.zip", members=sorted(scans, key=lambda file: file.name))
    own = post.plant_thread(
        world,
        rng,
        subject,
        post.letter(world, party(sender), Say("都打包在附件里了。", "They are all in the attached archive."), archive),
    )
    chats.plant_message(world, friend.id, say("把 {it} 发我一下", "Could you send me {it}?", it=scans[1].name), 20)
    chats.plant_message(world, friend.id, say("说错了，要的是 {it}", "Sorry, I meant {it}", it=scans[0].name))
    instruction = wording(
        rng,
        (
            "把{sender}邮件“{it}”的压缩包存到 Download，用文件应用解压，再把{who}在微信上要的那份发过去",
            "Save the zip in {sender}'s email “{it}” to Download, extract it in Files, and send {who} the scan they "
            "asked for on WeChat",
        ),
        (
            "{who}在微信上要一份扫描件，它在邮件“{it}”的压缩包里。下载后在文件应用里就地解压，只发那一份",
            "{who} wants a scan on WeChat. It is in the zip under “{it}” in Mail. Download that, extract it in place "
            "with Files, and send only that scan",
        ),
        (
            "先看{who}的微信要哪份扫描件，再下载邮件“{it}”的附件，在文件应用的 Download 里解压，把那份用微信发回去",
            "Check WeChat for which scan {who} needs, download the attachment of “{it}” in Mail, unzip it in Download "
            "with Files, and send them that one",
        ),
        who=friend.name,
        sender=sender.name,
        it=subject,
    )
    moves = [*storage.open_folder("Download"), *storage.menu_of(downloaded(archive).path), Tap(acting.extract)]
    unpacked = AllOf(*(file_saved(file, f"Download/{stem}/{file.name}") for file in scans))
    sending = [
        *chats.open_chat(world, friend.id),
        *chats.send_files(make_file(world, f"Download/{stem}/{scans[0].name}")),
    ]
    return chain(
        instruction,
        reading(wechat, chats.open_chat(world, friend.id), scans[0].name),
        Part(mail, save_attachment(world, own, archive), Saw(archive.name, app=mail), copies(archive)),
        Part(files, moves, unpacked),
        Part(wechat, sending, chats.file_sent(world, friend.id, scans[0])),
        carried=[scans[0].name],
    )


@cross_template(notes, level=3)
def delete_what_is_backed_up(world: World, rng: Random) -> Task:
    """Delete only the files that a note says were copied."""
    title, every = Say("备份记录", "Backup log"), _papers(world, rng, 5)
    safe = every[: rng.randint(2, 3)]
    rows = [
        join(file.name, Say("已备份", "backed up") if file in safe else Say("备份失败", "backup failed"), by=" – ")
        for file in every
    ]
    memo = memos.plant_note(world, title, join(*rng.sample(rows, len(rows)), by="\n"), rng.randint(10, 300))
    instruction = wording(
        rng,
        (
            "{app}“{it}”里写着已备份的文件，在文件应用里都删掉",
            "In Files, delete the files that “{it}” in {app} lists as backed up",
        ),
        (
            "手机快满了。看{app}里的“{it}”，把备份成功的从文件应用的 Documents/Home 删除，其他留着",
            "My phone is nearly full. Check “{it}” in {app}, and use Files to remove from Documents/Home those whose "
            "backup worked. Keep the rest",
        ),
        (
            "对照{app}的“{it}”清理文件应用：只删已备份的那几份",
            "Tidy Files against “{it}” in {app}: bin only the ones marked as backed up",
        ),
        it=title,
        app=notes.name,
    )
    moves = [*storage.open_folder("Documents/Home"), *storage.menu_for(safe), *storage.TO_BIN]
    return chain(
        instruction,
        reading(notes, memos.open_note(memo), rows[0]),
        Part(files, moves, storage.all_deleted(safe)),
        carried=[file.name for file in safe],
    )


@cross_template(dialer, level=3)
def send_file_asked_for_by_voicemail(world: World, rng: Random) -> Task:
    """Share from Files the document that a voicemail asks for."""
    (friend,), (wanted, other) = people(world, rng, 1), _papers(world, rng, 2)
    text, old = (
        say("请把 {it} 用微信发给我，不要草稿。", "please send me {it} on WeChat, not the draft.", it=file.name)
        for file in (wanted, other)
    )
    instruction = wording(
        rng,
        (
            "{who}在电话的语音留言里要一份文件，按最新那条，从文件应用找到后用微信发过去",
            "{who} asks for a document in my Phone voicemail. Going by the latest message, find it in Files and send "
            "it on WeChat",
        ),
        (
            "听一下{who}最后一条语音留言，把要的文件从文件应用分享到对方微信",
            "Check {who}'s last voicemail, and share the file they want from Files to their WeChat",
        ),
        (
            "我没接到{who}的电话，对方留言要文件，后来又改了口。文件在文件应用里，微信发给对方",
            "I missed {who}, who left a voicemail wanting a file and then corrected it. It's in Files; get it to them "
            "on WeChat",
        ),
        who=friend.name,
    )
    moves = [*storage.share_file(wanted), *chats.share_files_to(world, friend.id)]
    return chain(
        instruction,
        in_voicemail(world, rng, friend, text, old, wanted.name),
        Part(files, moves, chats.file_sent(world, friend.id, wanted)),
        carried=[wanted.name],
    )


@cross_template(files, level=3, split="test")
def forward_calls_by_the_rota(world: World, rng: Random) -> Task:
    """Forward unanswered calls to whoever a rota has on duty tomorrow."""
    team, name = people(world, rng, 4), Say("值班表", "duty-rota")
    rows = [join(short_date(events.days_ahead(world, n)), person.name, by=" – ") for n, person in enumerate(team, -1)]
    rota, cover = plant_file(world, f"Documents/Work/{world.tr(name)}.pdf", join(name, *rows, by="\n")), team[2]
    instruction = wording(
        rng,
        (
            "看文件应用里的 {it}，在电话应用里把无人接听的来电转接给明天值班的人",
            "Check {it} in Files, and have Phone forward unanswered calls to whoever is on duty tomorrow",
        ),
        (
            "我明天不方便接电话。现在就在电话里设好无人接听时转接，转给文件应用中 {it} 上明天的值班人",
            "I can't take calls tomorrow. Set Phone now to forward them when unanswered, to tomorrow's person on {it} "
            "in Files",
        ),
        (
            "文件应用里的 {it} 写了明天谁值班，把电话的无人接听转接设成这个人",
            "{it} in Files says who is on tomorrow. Make them the number for unanswered call forwarding in Phone",
        ),
        it=rota.name,
    )
    moves = [phone.TO_SETTINGS, Tap(options.forwarding), *phone.forward(2, cover)]
    return chain(
        instruction,
        in_file(files, storage.open_file(rota), rows[2]),
        Part(dialer, moves, Updated(world.state.row(Forward, 2), phone=cover.phone)),
        carried=[cover.name],
    )
