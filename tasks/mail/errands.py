"""Long errands."""

from random import Random

from phoneworld.apps.mail import mail, preferences
from phoneworld.apps.mail.post import LABEL, owner
from phoneworld.apps.mail.records import Label, Rule
from phoneworld.apps.mail.seeding import Letter
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Set, World
from phoneworld.tasks import Move, Press, Tap, Task, template, wording
from phoneworld.tasks.families import attached, plant_file
from phoneworld.tasks.mail import shared as do
from phoneworld.tasks.mail.questions import open_invoice, plant_invoice
from phoneworld.tasks.mail.sorting import NEW_LABELS, going_away, start_filter
from phoneworld.tasks.mail.writing import NOTES
from phoneworld.verifiers import AllOf, Inserted, SameText, Updated

BACK = Press("back")


@template(mail, level=4)
def pass_on_unpaid_invoices(world: World, rng: Random) -> Task:
    """Read a firm's invoices, forward the unpaid ones, and give those a new label."""
    (firm, alike), (to,), label = (
        do.shop(world, rng),
        do.correspondents(world, rng, 1),
        world.tr(rng.choice(NEW_LABELS)),
    )
    paid, unpaid = Say("状态：已付清", "Status: paid"), Say("状态：未付款", "Status: unpaid")
    kinds = ((firm, paid), (firm, unpaid), (firm, unpaid), (alike, unpaid))
    settled, *due, _ = (
        plant_invoice(world, rng, sender, number, rng.randrange(4000, 90000, 50), status)
        for (sender, status), number in zip(kinds, rng.sample(range(1000, 9999), 4), strict=True)
    )
    moves: list[Move] = [*do.find(firm.name), *open_invoice(settled), BACK, BACK]
    for own in due:
        moves += [*open_invoice(own), BACK, *do.answer(own, "forward", to=[to]), do.SEND, BACK]
    return Task(
        instruction=wording(
            rng,
            (
                "查看{who}邮件里的发票，把未付款的逐封转发给{to}，并给这些邮件加上新标签“{label}”",
                "Check the invoices that {who} emailed. Forward each unpaid one to {to}, and give those emails a new "
                "label “{label}”",
            ),
            (
                "{to}负责付款。把{who}发票未付款的邮件都转发过去，再新建标签“{label}”标上它们",
                "{to} pays our bills. Forward them every email from {who} whose invoice is unpaid, then put those "
                "under a new label, “{label}”",
            ),
            (
                "新建邮件标签“{label}”，加在{who}还没付款的发票邮件上，并把这几封分别转发给{to}",
                "Make a mail label “{label}” for the invoices from {who} that are still unpaid, apply it to them, "
                "and forward each to {to}",
            ),
            who=firm.name,
            to=to.name,
            label=label,
        ),
        verifier=AllOf(
            *(do.forwarded(own.emails[0], [to]) for own in due),
            Inserted(Label, name=SameText(label)),
            *(Updated(own.thread, labels=do.just_labels(label)) for own in due),
        ),
        solution=[*moves, *do.tick(due), *do.label_as(label, new=True)],
    )


@template(mail, level=4, split="test")
def write_to_those_coming(world: World, rng: Random) -> Task:
    """Work out from their answers who is coming, and send them a file."""
    event, subject = (
        rng.choice(pairs("陶艺课|Pottery class;观星夜|Stargazing night;包饺子|Dumpling party")),
        Say("路线", "Directions"),
    )
    sure, keen, late, absent, dropped = do.correspondents(world, rng, 5)
    yes = Say(
        "谢谢邀请，我看了一下这几周的安排，也和家里商量过了。我会来。",
        "Thanks for asking. I have been through my diary, and I will be there.",
    )
    no = Say(
        "谢谢邀请，我看了一下这几周的安排，也和家里商量过了。我来不了。",
        "Thanks for asking. I have been through my diary, and I cannot come.",
    )
    answers = {
        sure: [yes],
        keen: [yes],
        absent: [no],
        late: [
            no,
            Say(
                "情况有变，之前那封不算，以这封为准：我可以来了。",
                "My plans have changed since I last wrote: count me in after all.",
            ),
        ],
        dropped: [
            yes,
            Say(
                "情况有变，之前那封不算，以这封为准：我不能来了。",
                "My plans have changed since I last wrote: I have to drop out.",
            ),
        ],
    }
    threads = [
        do.plant_thread(world, rng, event, *(Letter(who, text) for text in texts), unread=True)
        for who, texts in answers.items()
    ]
    name = world.tr(Say("路线图解", "directions"))
    plant_file(world, f"Documents/{name}-{world.tr(Say('旧', 'old'))}.pdf", subject, days_ago=40)
    file, coming = (
        plant_file(world, f"Documents/{name}.pdf", say("{it}\n东门进，二楼", "{it}\nEast gate, first floor", it=event)),
        [sure, keen, late],
    )
    threads.sort(key=lambda own: own.emails[-1].at, reverse=True)
    reading = (move for own in threads for move in (do.tap_thread(own), BACK))
    return Task(
        instruction=wording(
            rng,
            (
                "看看“{event}”的各封回信，给最终确定要来的人发一封新邮件，都放在收件人里，主题“{it}”，附上文件 {file}",
                "Read the answers about “{event}”. Send one new email to all who are coming in the end, in To, with "
                "the subject “{it}” and my file {file} attached",
            ),
            (
                "有几个人回邮件说了来不来“{event}”。把 {file} 用一封主题为“{it}”的新邮件发出去，"
                "收件人只填现在确定来的人",
                "Several people emailed about “{event}”. Send {file} in one new email titled “{it}”, with just those "
                "who are now coming in To",
            ),
            (
                "按每个人关于“{event}”的最新邮件确定谁来，把他们都填进收件人，新发一封“{it}”，附件是 {file}",
                "Go by each person's latest email on “{event}” to see who is coming. Put them all in To on a new "
                "email, “{it}”, attach {file} and send it",
            ),
            event=event,
            it=subject,
            file=file.name,
        ),
        verifier=do.sent(coming, subject, files=attached(world, file)),
        solution=[*do.find(event), *reading, BACK, *do.write(coming, subject, files=[file])],
    )


@template(mail, level=4)
def prepare_for_leave(world: World, rng: Random) -> Task:
    """Set an auto-reply and a filter, and hand a conversation over."""
    words, away, check = going_away(world, rng)
    (sender, other, cover), subject, (firm, _) = (
        do.correspondents(world, rng, 3),
        rng.choice(do.TOPICS),
        do.shop(world, rng),
    )
    do.plant_rivals(world, rng, subject, sender, other)
    own = do.plant_thread(
        world,
        rng,
        subject,
        do.letter(world, sender, rng.choice(do.REMARKS), do.paper(world, subject, rng.choice(do.REMARKS))),
    )
    note = Say("这件事拜托你了", "Please take this over")
    return Task(
        instruction=wording(
            rng,
            (
                "我要离开几天。设置{first}到{last}仅回复联系人的邮件自动回复“{text}”；建过滤器给 {address} "
                "的来信加星标；再把{who}的“{it}”转发给{to}，写上“{note}”",
                "I will be away. Set an email auto-reply “{text}” from {first} to {last} for contacts only, "
                "make a filter that stars mail from {address}, and forward {who}'s “{it}” to {to} with the note "
                "“{note}”",
            ),
            (
                "走之前邮箱有三件事：把{who}的“{it}”转发给{to}并写“{note}”；用过滤器给来自 {address} 的邮件加星标；"
                "{first}至{last}只对联系人自动回复“{text}”",
                "Three things in Mail before I go: forward “{it}” from {who} to {to} saying “{note}”;"
                " add a filter to star what {address} sends;"
                " and auto-reply “{text}” to contacts only, {first} through {last}",
            ),
            (
                "{first}到{last}我不在，期间只给联系人自动回复“{text}”。{to}接手{who}的邮件“{it}”，"
                "转发过去并写“{note}”。另外建个过滤器，给 {address} 的邮件加星标",
                "I am out from {first} to {last}, so auto-reply “{text}” then, only to contacts. {to} takes on "
                "{who}'s email “{it}”: forward it with “{note}”. Also create a filter that stars mail from {address}",
            ),
            **words,
            address=firm.address,
            who=sender.name,
            it=subject,
            to=cover.name,
            note=note,
        ),
        verifier=AllOf(
            check,
            Inserted(Rule, sender=do.same_address(firm.address), star=True),
            do.forwarded(own.emails[0], [cover], note),
        ),
        solution=[
            do.TO_SETTINGS,
            *away,
            *start_filter(firm.address),
            Tap(Set("star", True)),
            Tap(preferences.save_filter),
            BACK,
            BACK,
            *do.open_thread(own),
            *do.answer(own, "forward", to=[cover], body=note),
            do.SEND,
        ],
    )


@template(mail, level=4, split="test")
def clear_waiting_label(world: World, rng: Random) -> Task:
    """Answer a label's conversations that await a reply, and archive all of them."""
    label, text = world.state.add(Label(name=world.tr(Say("待回复", "To answer")))).name, rng.choice(NOTES)
    people, subjects, me = do.correspondents(world, rng, 5), rng.sample(do.TOPICS, 5), owner(world)
    mine = Say("我先看看。", "Let me look into it.")
    threads = []
    for who, subject, turns in zip(people, subjects, (1, 1, 3, 2, 2), strict=True):
        letters = (
            do.letter(world, who, rng.choice(do.REMARKS)),
            Letter(me, mine, to=[who]),
            Letter(who, Say("有结果了吗？", "Any news?")),
        )
        threads.append(do.plant_thread(world, rng, subject, *letters[:turns], labels=(label,)))
    moves = do.open_box(LABEL + label)
    for own in threads[3:]:
        moves += [do.tap_thread(own), do.move_to("archive")]
    for own in threads[:3]:
        moves += [do.tap_thread(own), *do.answer(own, "reply", body=text), do.SEND, do.move_to("archive")]
    return Task(
        instruction=wording(
            rng,
            (
                "邮件标签“{label}”下，最后一封不是我发的会话都回复“{text}”，然后把该标签下的会话全部归档，标签保留",
                "Under the mail label “{label}”, reply “{text}” in each conversation whose last email is not mine. "
                "Then archive all of that label's conversations, keeping the label",
            ),
            (
                "处理一下“{label}”标签：对方最后发言的会话回复“{text}”，我最后发言的不用回。之后全部归档，别去掉标签",
                "Work through my “{label}” label: where the other person wrote last, reply “{text}”, and where I "
                "did, do not. Archive every one and leave the label on",
            ),
            (
                "把标签为“{label}”的邮件都归档，标签不动；其中最后一封来自对方的，先回复“{text}”",
                "Archive all mail labelled “{label}” without changing its labels. Where the last word was not mine, "
                "first reply “{text}”",
            ),
            label=label,
            text=text,
        ),
        verifier=AllOf(
            *(do.replied(world, own, text) for own in threads[:3]),
            *(Updated(own.thread, folder="archive") for own in threads),
        ),
        solution=moves,
    )
