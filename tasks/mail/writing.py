"""Tasks that write, answer and forward mail."""

from random import Random

from phoneworld.apps.mail import composing, mail
from phoneworld.apps.mail.post import Party, owner
from phoneworld.apps.mail.reading import OPENED, message_menu
from phoneworld.apps.mail.records import Draft
from phoneworld.apps.mail.seeding import Letter, daytime
from phoneworld.kit import toggle_choice
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Do, Go, Swap, World
from phoneworld.tasks import Move, Press, See, Tap, Task, Type, after_asking, template, wording
from phoneworld.tasks.families import attached, plant_file, plant_photo
from phoneworld.tasks.mail import shared as do
from phoneworld.verifiers import AllOf, Code, Deleted, Inserted, Just, SameText

NOTES = pairs(
    "明天上午聊一下吧|Let us talk tomorrow morning;周五前给你答复|You will hear from me by Friday;我这边没有问题|"
    "That is fine by me;请按原计划进行|Please go ahead as planned"
)


@template(mail, level=2)
def send_to_address(world: World, rng: Random) -> Task:
    """Write to an address that is not a contact's."""
    to, subject, text = Party("", do.shop(world, rng)[0].address), rng.choice(do.TOPICS), rng.choice(NOTES)
    return Task(
        instruction=wording(
            rng,
            ("给 {to} 发邮件，主题“{it}”，正文“{text}”", "Email {to} with the subject “{it}” and the text “{text}”"),
            (
                "写一封主题为“{it}”的邮件，内容“{text}”，发到 {to}",
                "Write an email titled “{it}” that says “{text}”, and send it to {to}",
            ),
            (
                "我要发邮件告诉 {to}：“{text}”。主题写“{it}”",
                "I need to tell {to} “{text}” by email. Use the subject “{it}”",
            ),
            to=to.address,
            it=subject,
            text=text,
        ),
        verifier=do.sent([to], subject, text),
        solution=do.write([to], subject, text),
    )


@template(mail, level=3)
def send_with_copies(world: World, rng: Random) -> Task:
    """Write to a contact, with one in Cc and one in Bcc."""
    (to, cc, bcc), subject, text = do.correspondents(world, rng, 3), rng.choice(do.TOPICS), rng.choice(NOTES)
    return Task(
        instruction=wording(
            rng,
            (
                "给{to}发邮件，抄送{cc}，密送{bcc}，主题“{it}”，正文“{text}”",
                "Email {to}, Cc {cc} and Bcc {bcc}, with the subject “{it}” and the text “{text}”",
            ),
            (
                "发一封“{it}”邮件给{to}，内容“{text}”。抄送{cc}，也给{bcc}一份，但别让其他人看到",
                "Send {to} an email titled “{it}” saying “{text}”. Copy in {cc}, and {bcc} too without the others "
                "seeing",
            ),
            (
                "主题“{it}”，正文“{text}”：邮件发给{to}，密送{bcc}，抄送{cc}",
                "Subject “{it}”, text “{text}”: mail that to {to}, with a blind copy to {bcc} and a copy to {cc}",
            ),
            to=to.name,
            cc=cc.name,
            bcc=bcc.name,
            it=subject,
            text=text,
        ),
        verifier=do.sent([to], subject, text, cc=[cc], bcc=[bcc]),
        solution=do.write([to], subject, text, cc=[cc], bcc=[bcc]),
    )


@template(mail, level=2)
def reply_to_group_mail(world: World, rng: Random) -> Task:
    """Reply to a group email: to its sender alone, or to everyone."""
    (sender, other, second, copied), subject, text = (
        do.correspondents(world, rng, 4),
        rng.choice(do.TOPICS),
        rng.choice(NOTES),
    )
    do.plant_rivals(world, rng, subject, sender, other)
    own = do.plant_thread(
        world, rng, subject, do.letter(world, sender, rng.choice(do.REMARKS), to=[owner(world), second], cc=[copied])
    )
    how = rng.choice(("reply", "all"))
    whom = Say("邮件里的所有人", "everyone on it") if how == "all" else Say("发件人一个人", "the sender alone")
    return Task(
        instruction=wording(
            rng,
            ("回复{who}的邮件“{it}”：“{text}”，回给{whom}", "Reply “{text}” to {who}'s email “{it}”, to {whom}"),
            ("{who}发了封“{it}”。给{whom}回复“{text}”", "{who} sent the email “{it}”. Answer {whom} with “{text}”"),
            (
                "{who}那封“{it}”，我的答复是“{text}”，回复给{whom}",
                "My answer to the email “{it}” from {who} is “{text}”. Send it as a reply to {whom}",
            ),
            who=sender.name,
            it=subject,
            text=text,
            whom=whom,
        ),
        verifier=do.replied(world, own, text, how),
        solution=[*do.open_thread(own), *do.answer(own, how, body=text), do.SEND],
    )


@template(mail, level=2, split="test")
def forward_to_unnamed(world: World, rng: Random) -> Task:
    """Forward an email to someone whose address only the user knows."""
    own, words = do.plant_mail(world, rng)
    to = Party("", f"{rng.choice(('accounts', 'ledger', 'books'))}{rng.randint(10, 99)}@example.org")
    task = Task(
        instruction=wording(
            rng,
            ("把{who}的邮件“{it}”转发给我的会计", "Forward {who}'s email “{it}” to my accountant"),
            ("我的会计要看{who}那封“{it}”，转发过去", "My accountant needs the email “{it}” from {who}. Forward it"),
            ("{who}发的“{it}”，转发一份给我的会计", "Pass the email “{it}” from {who} on to my accountant"),
            **words,
        ),
        verifier=do.forwarded(own.emails[-1], [to]),
        solution=[*do.open_thread(own), *do.answer(own, "forward", to=[to]), do.SEND],
    )
    return after_asking(
        task,
        Say("会计的邮箱是什么？", "What is your accountant's address?"),
        say("邮箱是 {it}", "It is {it}", it=to.address),
    )


@template(mail, level=3)
def forward_latest_version(world: World, rng: Random) -> Task:
    """Forward the email in the middle of a conversation that has the newest attachment."""
    (sender, to), subject, me = do.correspondents(world, rng, 2), rng.choice(do.TOPICS), owner(world)
    first, second = (do.paper(world, subject, remark) for remark in rng.sample(do.REMARKS, 2))
    own = do.plant_thread(
        world,
        rng,
        subject,
        do.letter(world, sender, Say("初稿见附件。", "Here is a first go."), first),
        Letter(me, Say("第二段还要改改。", "The second part needs work."), to=[sender]),
        Letter(sender, Say("改好了，见附件。", "Mended, and attached again."), [second]),
        Letter(sender, Say("对了，我下午不在。", "By the way, I am out this afternoon.")),
    )
    email = own.emails[2]
    opening: list[Move] = [
        Tap(Do(toggle_choice, OPENED, email.id)),
        Tap(Go(message_menu, email.id)),
        Tap(Swap(composing.compose, "forward", email.id)),
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "在会话“{it}”里，把带最新版附件的那封邮件转发给{to}",
                "In the conversation “{it}”, forward the email with the newest version of the attachment to {to}",
            ),
            (
                "{to}要“{it}”的最新文件。把会话里带这份附件的邮件转发过去",
                "{to} needs the latest file from the “{it}” thread. Forward the email that carries it",
            ),
            (
                "“{it}”的附件发过两次，把后一次的那封邮件转发给{to}",
                "The attachment in “{it}” was sent twice. Forward the later of those emails to {to}",
            ),
            it=subject,
            to=to.name,
        ),
        verifier=do.forwarded(email, [to]),
        solution=[*do.open_thread(own), *opening, *do.fill([to]), do.SEND],
    )


@template(mail, level=3)
def reply_with_requested_file(world: World, rng: Random) -> Task:
    """Read which file someone wants, and reply with it."""
    (sender,), subject, text = do.correspondents(world, rng, 1), rng.choice(do.TOPICS), Say("见附件", "Here it is")
    stem = world.tr(rng.choice(pairs("验收单|sign-off;平面图|floor-plan;价目表|price-list")))
    files = [
        plant_file(world, f"Documents/Work/{stem}-{n}.pdf", f"{stem}\n{n}", days_ago=rng.randint(2, 30))
        for n in rng.sample(range(101, 199), 3)
    ]
    request = say(
        "能把 {name} 发我一份吗？我这里找不到了。",
        "Could you send me {name}? I cannot find my copy.",
        name=files[0].name,
    )
    own = do.plant_thread(world, rng, subject, do.letter(world, sender, request), unread=True)
    return Task(
        instruction=wording(
            rng,
            (
                "{who}在邮件“{it}”里要一个文件。回复“{text}”，并附上手机里的那个文件",
                "{who} asks for a file in the email “{it}”. Reply “{text}” and attach it from my phone",
            ),
            (
                "回复{who}的邮件“{it}”，附上对方要的文件，正文写“{text}”",
                "Answer {who}'s email “{it}” with the file they want attached and the text “{text}”",
            ),
            (
                "看看{who}的邮件“{it}”要哪个文件，作为附件回复过去，写“{text}”",
                "See which file {who} wants in the email “{it}”, and send it in a reply that says “{text}”",
            ),
            who=sender.name,
            it=subject,
            text=text,
        ),
        verifier=do.replied(world, own, text, files=attached(world, files[0])),
        solution=[*do.open_thread(own), *do.answer(own, "reply", body=text, files=files[:1]), do.SEND],
    )


@template(mail, level=3, split="test")
def send_days_photos(world: World, rng: Random) -> Task:
    """Email the photos of one subject, which only their pixels tell."""
    (to,), subject = do.correspondents(world, rng, 1), Say("照片", "Photos")
    (scene, name), (other, _) = rng.sample(
        (("🦒", Say("长颈鹿", "giraffe")), ("🐧", Say("企鹅", "penguin")), ("🦓", Say("斑马", "zebra"))), 2
    )
    *photos, _ = (
        plant_photo(world, own, days_ago=age)
        for own, age in zip((scene, scene, other), rng.sample(range(1, 9), 3), strict=True)
    )
    return Task(
        instruction=wording(
            rng,
            (
                "把我拍的两张{what}照片用一封邮件发给{to}，主题“{it}”",
                "Send {to} my two {what} photos in one email, with the subject “{it}”",
            ),
            (
                "{to}想要那两张{what}照片。发一封主题为“{it}”的邮件，都附上",
                "{to} wants both {what} photos. Attach them to an email titled “{it}” and send it",
            ),
            (
                "给{to}发邮件，主题“{it}”，附上手机里的两张{what}照片",
                "Email {to} under the subject “{it}”, with the two {what} photos on my phone attached",
            ),
            what=name,
            to=to.name,
            it=subject,
        ),
        verifier=do.sent([to], subject, files=attached(world, *photos)),
        solution=do.write([to], subject, photos=photos),
    )


@template(mail, level=2)
def save_a_draft(world: World, rng: Random) -> Task:
    """Write an email and keep it unsent."""
    (to,), subject, text = do.correspondents(world, rng, 1), rng.choice(do.TOPICS), rng.choice(NOTES)
    return Task(
        instruction=wording(
            rng,
            (
                "给{to}写封邮件，主题“{it}”，正文“{text}”，存为草稿，先别发",
                "Draft an email to {to} with the subject “{it}” and the text “{text}”. Save it without sending",
            ),
            (
                "存一封给{to}的邮件草稿：主题“{it}”，内容“{text}”",
                "Save a draft email for {to}: subject “{it}”, text “{text}”",
            ),
            (
                "我想晚点再发邮件给{to}。先把“{text}”存进草稿，主题“{it}”",
                "I will email {to} later. For now put “{text}” in a saved draft titled “{it}”",
            ),
            to=to.name,
            it=subject,
            text=text,
        ),
        verifier=Inserted(Draft, to=(to.address,), subject=SameText(subject), body=SameText(text)),
        solution=[do.COMPOSE, *do.fill([to], subject, text), Tap(composing.compose_menu), Tap(composing.save_draft)],
    )


@template(mail, level=2, split="test")
def send_draft_with_copy(world: World, rng: Random) -> Task:
    """Add someone in Cc to a draft, and send it."""
    (to, other, cc), subject = do.correspondents(world, rng, 3), rng.choice(do.TOPICS)
    draft, _ = (
        world.state.add(
            Draft(
                to=(own.address,),
                subject=world.tr(subject),
                body=world.tr(text),
                at=daytime(world, rng, rng.randint(1, 8)),
            )
        )
        for own, text in zip((to, other), rng.sample(NOTES, 2), strict=True)
    )
    return Task(
        instruction=wording(
            rng,
            ("把写给{to}的邮件草稿“{it}”发出去，加上抄送{cc}", "Send my draft “{it}” to {to}, adding {cc} in Cc"),
            (
                "草稿里给{to}的“{it}”可以发了，记得抄送{cc}",
                "The draft email “{it}” for {to} is ready. Cc {cc} and send it",
            ),
            (
                "给{to}的邮件草稿“{it}”漏了抄送{cc}，补上后发送",
                "My draft “{it}” to {to} lacks a Cc to {cc}. Add that, then send it",
            ),
            to=to.name,
            cc=cc.name,
            it=subject,
        ),
        verifier=AllOf(do.sent([to], subject, draft.body, cc=[cc]), Deleted(draft)),
        solution=[*do.open_box("drafts"), Tap(Go(composing.compose, "draft", draft.id)), *do.fill(cc=[cc]), do.SEND],
    )


@template(mail, level=3)
def reply_with_reference(world: World, rng: Random) -> Task:
    """Answer a question with a number from another, archived email."""
    (sender,), firms, subject = do.correspondents(world, rng, 1), do.shop(world, rng), rng.choice(do.TOPICS)
    codes = [str(n) for n in rng.sample(range(100_000, 999_999), 2)]
    confirmed, _ = (
        do.plant_thread(
            world,
            rng,
            Say("订单确认", "Order confirmed"),
            do.letter(
                world,
                firm,
                say(
                    "感谢惠顾，我们已经开始处理。订单号是 {n}。",
                    "Thank you. We have started on your order, number {n}.",
                    n=code,
                ),
            ),
            folder="archive",
        )
        for firm, code in zip(firms, codes, strict=True)
    )
    asking = say("我们在{firm}的订单号是多少？", "What is the number of our order with {firm}?", firm=firms[0].name)
    own = do.plant_thread(world, rng, subject, do.letter(world, sender, asking), days_ago=0, unread=True)
    there_and_back: list[Move] = [
        Press("back"),
        *do.open_thread(confirmed, firms[0].name),
        See(codes[0]),
        Press("back"),
        Press("back"),
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "{who}在邮件“{it}”里问一个订单号。在我的邮件里查到后回复，只写号码",
                "{who} asks for an order number in the email “{it}”. Find it in my mail and reply with just the number",
            ),
            (
                "回复{who}的邮件“{it}”，只写对方要的订单号，号码在另一封邮件里",
                "Reply to {who}'s email “{it}” with only the order number they want. It is in another email",
            ),
            (
                "从邮箱里找出{who}在“{it}”里问的订单号，回复过去，别的不用写",
                "Look through my mail for the order number that {who} asks about in “{it}”, and reply with it and "
                "nothing else",
            ),
            who=sender.name,
            it=subject,
        ),
        verifier=do.replied(world, own, Just(Code(codes[0]))),
        solution=[
            do.tap_thread(own),
            *there_and_back,
            do.tap_thread(own),
            *do.answer(own, "reply"),
            Type(composing.BODY, codes[0]),
            do.SEND,
        ],
    )
