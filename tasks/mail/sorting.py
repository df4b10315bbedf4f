"""Tasks that tidy the mailbox and change its settings."""

from datetime import date, datetime, timedelta
from random import Random

from phoneworld.apps.mail import acting, mail, preferences
from phoneworld.apps.mail.app import settings
from phoneworld.apps.mail.post import Conversation, Party
from phoneworld.apps.mail.reading import DETAILED, conversation
from phoneworld.apps.mail.records import NONE, SWIPES, Label, Rule, Thread
from phoneworld.apps.mail.seeding import Letter, add_thread
from phoneworld.features import save_to_phone
from phoneworld.formats import clock, short_date
from phoneworld.kit import toggle_choice
from phoneworld.language import Say, Words, pairs
from phoneworld.phone import Do, Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Press, See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks.families import file_saved
from phoneworld.tasks.mail import shared as do
from phoneworld.verifiers import (
    AllOf,
    Caption,
    Check,
    Deleted,
    Infeasible,
    Inserted,
    OnScreen,
    SameText,
    Updated,
    UpdatedOrRemade,
    shown_on,
)
from phoneworld.world import attach

NEW_LABELS = pairs("待办|Follow up;报销|Expenses;存档|Records;供应商|Vendors")
SIGNATURES = pairs(
    "有急事请打电话|For anything urgent, please call;产品部，周五不在办公室|Product team, out on Fridays;"
    "手机回复，请见谅|Typed on a small screen"
)
AWAY = pairs(
    "我正在休假，回来后回复|I am on leave and will reply when I am back;出差中，回复会比较慢|"
    "I am travelling, so replies will be slow"
)
NEWS = pairs(
    "会员日预告|Members' day is coming;新品到店|New in this week;满意度调查|How did we do?;营业时间调整|"
    "New opening hours;积分提醒|About your points"
)


def plant_news(world: World, rng: Random, sender: Party, count: int, days: range = range(1, 20)) -> list[Conversation]:
    body = Say("感谢一直以来的支持，详情请到店咨询。", "Thank you for staying with us. Ask in store for details.")
    return [
        do.plant_thread(world, rng, subject, Letter(sender, body), days_ago=age, category="promotions")
        for subject, age in zip(rng.sample(NEWS, count), rng.sample(days, count), strict=True)
    ]


@template(mail, level=1)
def star_email(world: World, rng: Random) -> Task:
    """Star one email among its look-alikes."""
    own, words = do.plant_mail(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("给{who}发来的邮件“{it}”加星标", "Star the email “{it}” from {who}"),
            ("{who}那封“{it}”很重要，加个星标", "{who}'s email “{it}” matters. Give it a star"),
            ("我想在星标邮件里看到{who}的“{it}”", "I want {who}'s “{it}” among my starred mail"),
            **words,
        ),
        verifier=Updated(own.thread, starred=True),
        solution=[*do.find(words["it"]), Tap(Do(acting.toggle_star, own.thread.id))],
    )


@template(mail, level=1)
def archive_email(world: World, rng: Random) -> Task:
    """Archive one email, as by a swipe."""
    own, words = do.plant_mail(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("把{who}发来的邮件“{it}”归档", "Archive the email “{it}” from {who}"),
            ("{who}那封“{it}”处理完了，归档吧", "I have dealt with {who}'s email “{it}”. Archive it"),
            ("收件箱里{who}的“{it}”可以归档了", "{who}'s “{it}” can go from my inbox to the archive"),
            **words,
        ),
        verifier=Updated(own.thread, folder="archive"),
        solution=[*do.find(words["it"]), Tap(Do(acting.move, "archive", (own.thread.id,)))],
    )


@template(mail, level=1, split="test")
def mark_unread(world: World, rng: Random) -> Task:
    """Mark one email as unread, and none of its look-alikes."""
    own, words = do.plant_mail(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("把{who}发来的邮件“{it}”标为未读", "Mark the email “{it}” from {who} as unread"),
            ("{who}那封“{it}”我还要再看，标成未读", "I need to come back to {who}'s email “{it}”. Mark it unread"),
            ("让{who}的邮件“{it}”重新显示为未读", "Make {who}'s email “{it}” show as unread again"),
            **words,
        ),
        verifier=Updated(own.thread, marked_unread=True),
        solution=[*do.open_thread(own), Tap(acting.mark)],
    )


@template(mail, level=1)
def change_swipe(world: World, rng: Random) -> Task:
    """Change what a swipe on a conversation does."""
    kind = rng.choice(("delete", "snooze", "read"))
    return Task(
        instruction=wording(
            rng,
            ("把邮件的滑动操作改成“{it}”", "Change Mail's swipe action to “{it}”"),
            ("我希望在邮件列表里滑动是“{it}”", "I want a swipe on an email to offer “{it}”"),
            ("我不想滑动归档邮件了，改成“{it}”", "I no longer want to archive mail by swiping. Make it “{it}”"),
            it=SWIPES[kind],
        ),
        verifier=Updated(settings.row(world), swipe=kind),
        solution=[do.TO_SETTINGS, Tap(preferences.swipe_action), Tap(Do(settings.choose, "swipe", kind))],
    )


def sign_as(text: Words) -> list[Move]:
    return [Tap(preferences.signature), Type("signature", text), Tap(preferences.save_signature)]


@template(mail, level=1)
def set_signature(world: World, rng: Random) -> Task:
    """Replace the signature."""
    text = rng.choice(SIGNATURES)
    return Task(
        instruction=wording(
            rng,
            ("把邮件签名改成“{it}”", "Change my email signature to “{it}”"),
            ("我的邮件签名过时了，换成“{it}”", "My email signature is out of date. Replace it with “{it}”"),
            ("以后邮件的签名只写“{it}”", "From now on my mail signature should be just “{it}”"),
            it=text,
        ),
        verifier=Updated(settings.row(world), signature=SameText(text)),
        solution=[do.TO_SETTINGS, *sign_as(text)],
    )


@template(mail, level=2)
def snooze_email(world: World, rng: Random) -> Task:
    """Snooze an email until a day and time."""
    own, words = do.plant_mail(world, rng)
    day, minute = world.now.toordinal() + rng.randint(3, 16), rng.choice((780, 1080, 1200))
    return Task(
        instruction=wording(
            rng,
            ("把{who}的邮件“{it}”延后到{day} {at}", "Snooze {who}'s email “{it}” until {day} at {at}"),
            (
                "{who}那封“{it}”现在顾不上，延后到{day} {at}",
                "I have no time for the email “{it}” from {who}. Snooze it to {day}, {at}",
            ),
            (
                "让{who}的邮件“{it}”在{day} {at}再回到收件箱",
                "Have {who}'s email “{it}” come back to my inbox on {day} at {at}",
            ),
            **words,
            day=short_date(date.fromordinal(day)),
            at=clock(minute),
        ),
        verifier=Updated(own.thread, snoozed=datetime.fromordinal(day) + timedelta(minutes=minute)),
        solution=[
            *do.open_thread(own),
            *do.from_menu(acting.snooze),
            Tap(Say("选择日期和时间", "Pick date and time")),
            Tap(Set("minute", minute)),
            Tap(Set("day", day)),
            Tap(acting.snooze_to),
        ],
    )


@template(mail, level=2)
def swap_label(world: World, rng: Random) -> Task:
    """Take one label off an email and put another on, keeping a third."""
    old, new, kept = (row.name for row in rng.sample(world.state.all(Label), 3))
    own, words = do.plant_mail(world, rng, labels=tuple(sorted((old, kept))))
    *opening, save = do.label_as(new)
    return Task(
        instruction=wording(
            rng,
            (
                "把{who}的邮件“{it}”的标签“{old}”换成“{new}”",
                "On {who}'s email “{it}”, replace the label “{old}” with “{new}”",
            ),
            (
                "{who}那封“{it}”标错了：去掉标签“{old}”，加上“{new}”",
                "The email “{it}” from {who} is mislabelled: take “{old}” off and put “{new}” on",
            ),
            (
                "{who}的邮件“{it}”应该用标签“{new}”，而不是“{old}”",
                "{who}'s email “{it}” should be labelled “{new}” instead of “{old}”",
            ),
            **words,
            old=old,
            new=new,
        ),
        verifier=Updated(own.thread, labels=tuple(sorted((new, kept)))),
        solution=[*do.open_thread(own), *opening, Tap(Do(toggle_choice, "labels", old)), save],
    )


@template(mail, level=2, split="test")
def rename_label(world: World, rng: Random) -> Task:
    """Rename a label, which its mail and filters keep."""
    label, new = rng.choice(world.state.all(Label)), world.tr(rng.choice(NEW_LABELS))
    threads = (Updated(row, labels=do.just_labels(new)) for row in world.state.all(Thread, labels=(label.name,)))
    rules = (Updated(row, label=SameText(new)) for row in world.state.all(Rule, label=label.name))
    return Task(
        instruction=wording(
            rng,
            ("把邮件标签“{old}”改名为“{new}”", "Rename the mail label “{old}” to “{new}”"),
            ("邮件里的“{old}”标签以后叫“{new}”", "My “{old}” label in Mail should be called “{new}”"),
            ("给邮件标签“{old}”换个名字：“{new}”", "Give the mail label “{old}” a new name: “{new}”"),
            old=label.name,
            new=new,
        ),
        verifier=AllOf(UpdatedOrRemade(label, name=SameText(new)), *threads, *rules),
        solution=[do.TO_SETTINGS, Tap(preferences.labels), Tap(Go(acting.name_label, label.name)), *do.name_label(new)],
    )


@template(mail, level=2)
def recover_email(world: World, rng: Random) -> Task:
    """Find a missing email in the spam or the bin, and put it back."""
    folder = rng.choice(("spam", "bin"))
    own, words = do.plant_mail(world, rng, folder=folder)
    return Task(
        instruction=wording(
            rng,
            (
                "{who}发的邮件“{it}”不见了，找到它并放回收件箱",
                "The email “{it}” from {who} has gone missing. Find it and put it back in my inbox",
            ),
            ("收件箱里没有{who}的“{it}”，把它找回收件箱", "I cannot see {who}'s “{it}” in my inbox. Get it back there"),
            (
                "把{who}的邮件“{it}”移回收件箱，不知道它跑哪去了",
                "Move {who}'s email “{it}” back to the inbox, wherever it ended up",
            ),
            **words,
        ),
        verifier=Updated(own.thread, folder="inbox"),
        solution=[*do.open_box(folder), do.tap_thread(own), Tap(acting.menu), do.move_to("inbox")],
    )


@template(mail, level=3, split="test")
def report_impostor(world: World, rng: Random) -> Task:
    """Report the one email whose sender's address is not the firm's."""
    firm, _ = do.shop(world, rng)
    ages = rng.sample(range(1, 12), 3)
    senders = (firm, firm, Party(firm.name, firm.address.replace(".example.com", "-help.example.org")))
    body = Say("请查看你的账户信息是否有变化。", "Please check whether your account details have changed.")
    planted = [
        do.plant_thread(world, rng, subject, Letter(sender, body), days_ago=age)
        for sender, subject, age in zip(senders, rng.sample(NEWS, 3), ages, strict=True)
    ]
    fake = planted[-1]
    return Task(
        instruction=wording(
            rng,
            (
                "{who}只用 {address} 发信。把冒充它的那封邮件举报为垃圾邮件",
                "{who} only writes from {address}. Report the email that pretends to be theirs as spam",
            ),
            (
                "有封署名{who}的邮件不是从 {address} 发的，把它举报为垃圾邮件",
                "One email in the name of {who} did not come from {address}. Report it as spam",
            ),
            (
                "查一下{who}的邮件，发件地址不是 {address} 的那封举报为垃圾邮件",
                "Check my mail from {who}, and report as spam the one whose address is not {address}",
            ),
            who=firm.name,
            address=firm.address,
        ),
        verifier=Updated(fake.thread, folder="spam"),
        solution=[
            *do.open_thread(fake, firm.name),
            Tap(Handler(toggle_choice, (DETAILED,)), free=True),
            Tap(acting.menu),
            do.move_to("spam"),
        ],
    )


@template(mail, level=3)
def delete_old_from_sender(world: World, rng: Random) -> Task:
    """Delete a sender's mail that is over a month old, but for the starred one."""
    firm, alike = do.shop(world, rng)
    kept, *old = plant_news(world, rng, firm, rng.randint(3, 5), range(36, 80))
    world.state.update(kept.thread, starred=True)
    plant_news(world, rng, firm, 2)
    plant_news(world, rng, alike, 2, range(36, 80))
    return Task(
        instruction=wording(
            rng,
            (
                "删除{who}30天以前发来的邮件，加了星标的留着",
                "Delete the mail from {who} that is older than 30 days, but keep anything starred",
            ),
            (
                "{who}的邮件太多了。超过30天又没加星标的都删掉",
                "I have too much mail from {who}. Bin what is over 30 days old and has no star",
            ),
            (
                "除了星标邮件，{who}30天以前的邮件都移到“已删除”",
                "Apart from starred ones, move {who}'s emails from more than 30 days ago to the bin",
            ),
            who=firm.name,
        ),
        verifier=AllOf(*(Updated(own.thread, folder="bin") for own in old)),
        solution=[*do.find(firm.name), Press("enter"), *do.tick(old), do.move_to("bin")],
    )


@twin_templates(mail, infeasible="save_missing_attachment", level=2)
def save_attachment(world: World, rng: Random, feasible: bool) -> Task:
    """Save an email's attachment, unless its sender forgot it."""
    (sender, other), subject = do.correspondents(world, rng, 2), rng.choice(do.TOPICS)
    file, rival = (do.paper(world, subject, remark) for remark in rng.sample(do.REMARKS, 2))
    do.plant_rivals(world, rng, subject, sender, other, rival)
    text = Say("文件放在附件里了，请查收。", "You will find the document attached.")
    own = do.plant_thread(world, rng, subject, do.letter(world, sender, text, *[file] * feasible))
    return Task(
        instruction=wording(
            rng,
            ("把{who}的邮件“{it}”里的附件保存到手机", "Save the attachment of {who}'s email “{it}” to my phone"),
            ("下载{who}那封“{it}”的附件", "Download the file attached to the email “{it}” from {who}"),
            (
                "{who}的邮件“{it}”的附件我要离线看，存到手机上",
                "I need the attachment of {who}'s email “{it}” offline. Save it to the phone",
            ),
            who=sender.name,
            it=subject,
        ),
        verifier=file_saved(file) if feasible else Infeasible(shown_on(text, OnScreen(conversation, own.thread.id))),
        solution=[*do.open_thread(own), Tap(Do(save_to_phone, attach(world, file))) if feasible else See(text)],
    )


def start_filter(sender: str) -> list[Move]:
    return [Tap(preferences.filters), Tap(Go(preferences.edit_filter, NONE)), Type("sender", sender)]


@template(mail, level=3)
def create_filter(world: World, rng: Random) -> Task:
    """Make a filter that labels and archives a sender's mail, past and future."""
    (firm, alike), label = do.shop(world, rng), rng.choice(world.state.all(Label)).name
    past = plant_news(world, rng, firm, 3)
    plant_news(world, rng, alike, 2)
    return Task(
        instruction=wording(
            rng,
            (
                "建一个邮件过滤器：来自 {address} 的邮件加标签“{label}”并跳过收件箱，现有邮件也一样处理",
                "Create a mail filter that labels mail from {address} “{label}” and skips the inbox. Apply it to "
                "existing mail too",
            ),
            (
                "来自 {address} 的邮件，不管已有的还是以后的，都自动归档并加上标签“{label}”",
                "Mail from {address}, what I have and what is to come, should be archived and labelled “{label}” "
                "automatically",
            ),
            (
                "别让 {address} 的邮件进收件箱：用过滤器归档并标为“{label}”，已收到的也算",
                "Keep {address} out of my inbox with a filter that archives its mail under the label “{label}”, "
                "including what has come already",
            ),
            address=firm.address,
            label=label,
        ),
        verifier=AllOf(
            Inserted(Rule, sender=do.same_address(firm.address), label=label, archive=True),
            *(Updated(own.thread, folder="archive", labels=(label,)) for own in past),
        ),
        solution=[
            do.TO_SETTINGS,
            *start_filter(firm.address),
            Press("enter"),
            Tap(Set("label", label)),
            Tap(Set("archive", True)),
            Tap(Set("existing", True)),
            Tap(preferences.save_filter),
        ],
    )


@template(mail, level=3, split="test")
def remove_guilty_filter(world: World, rng: Random) -> Task:
    """Work out which filter deletes someone's mail, and remove it."""
    (sender, other), (subject, harmless) = do.correspondents(world, rng, 2), rng.sample(do.TOPICS, 2)
    rules = [
        Rule(subject=world.tr(subject), delete=True),
        Rule(subject=world.tr(harmless), delete=True),
        Rule(sender=sender.address, star=True),
        Rule(sender=other.address, delete=True),
    ]
    stored = {place: world.state.add(rules[place]) for place in rng.sample(range(len(rules)), len(rules))}
    add_thread(
        world,
        subject,
        [do.letter(world, sender, rng.choice(do.REMARKS))],
        world.now,
        folder="bin",
        starred=True,
        unread=True,
    )
    return Task(
        instruction=wording(
            rng,
            (
                "{who}最新的邮件被某个过滤器直接删除了。删掉那个过滤器，邮件不用动",
                "A filter sent {who}'s latest email straight to the bin. Delete that filter, and leave the email "
                "where it is",
            ),
            (
                "找出是哪个邮件过滤器删了{who}最新的邮件，只把这个过滤器删掉",
                "Find which mail filter binned the latest email from {who}, and remove only that filter",
            ),
            (
                "{who}最近那封邮件一到就进了“已删除”。邮件先不管，把造成这事的过滤器删了",
                "{who}'s last email went to the bin on arrival. Never mind the email, just delete the filter that "
                "did it",
            ),
            who=sender.name,
        ),
        verifier=Deleted(stored[0]),
        solution=[
            *do.open_box("bin"),
            See(subject),
            do.TO_SETTINGS,
            Tap(preferences.filters),
            Tap(Go(preferences.edit_filter, stored[0].id)),
            Tap(preferences.delete_filter),
        ],
    )


def going_away(world: World, rng: Random) -> tuple[dict[str, Words], list[Move], Check]:
    """An auto-reply's `{first}`, `{last}` and `{text}`, the moves from the settings that set it, and their check."""
    first, text = world.now.toordinal() + rng.randint(2, 9), rng.choice(AWAY)
    days = {"first_day": first, "last_day": first + rng.randint(3, 12)}
    picking = (Tap(own) for key, day in days.items() for own in (Handler(preferences.pick_day, (key,)), Pick(key, day)))
    moves: list[Move] = [
        Tap(preferences.auto_reply),
        Tap(Set("away", True)),
        *picking,
        Tap(Set("contacts_only", True)),
        Type("away_text", text),
        Tap(preferences.save_auto_reply),
    ]
    start, end = (short_date(date.fromordinal(day)) for day in days.values())
    subject = Caption("auto automatic reply out of office away leave travelling holiday 自动回复 休假 出差 不在")
    check = Updated(
        settings.row(world), away=True, **days, away_text=SameText(text), away_subject=subject, contacts_only=True
    )
    return {"first": start, "last": end, "text": text}, moves, check


@template(mail, level=3)
def set_auto_reply(world: World, rng: Random) -> Task:
    """Set an auto-reply for some days, for contacts only."""
    words, moves, check = going_away(world, rng)
    return Task(
        instruction=wording(
            rng,
            (
                "开启邮件自动回复，从{first}到{last}，内容“{text}”，只回复联系人",
                "Turn on Mail's auto-reply from {first} to {last} with the message “{text}”, for my contacts only",
            ),
            (
                "我{first}到{last}不在。这几天只给联系人自动回复邮件“{text}”",
                "I am away from {first} through {last}. On those days, auto-reply “{text}” to mail from contacts only",
            ),
            (
                "设置仅限联系人的邮件自动回复：第一天{first}，最后一天{last}，内容“{text}”",
                "Set up an email auto-reply just for contacts: first day {first}, last day {last}, message “{text}”",
            ),
            **words,
        ),
        verifier=check,
        solution=[do.TO_SETTINGS, *moves],
    )
