"""Questions that the mailbox answers."""

from random import Random

from phoneworld.apps.mail import mail
from phoneworld.apps.mail.app import access
from phoneworld.apps.mail.post import Conversation, Party, address_book, owner
from phoneworld.apps.mail.reading import DETAILED, OPENED
from phoneworld.apps.mail.seeding import Letter
from phoneworld.formats import clock, money
from phoneworld.kit import toggle_choice
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Handler, World
from phoneworld.tasks import Move, Press, See, Tap, Task, template, wording
from phoneworld.tasks.mail import shared as do
from phoneworld.verifiers import Answer, Money, Names, Time


def plant_invoice(world: World, rng: Random, firm: Party, number: int, cents: int, status: Words = "") -> Conversation:
    """An email whose sum and status are only in its PDF."""
    name = say("发票-{n}", "invoice-{n}", n=number)
    file = do.paper(world, name, firm.name, say("合计 {sum}", "Total {sum}", sum=money(cents)), status)
    text = Say("发票见附件，感谢惠顾。", "Your invoice is attached. Thank you for your custom.")
    return do.plant_thread(
        world,
        rng,
        say("发票 {n}", "Invoice {n}", n=number),
        do.letter(world, firm, text, file),
        days_ago=rng.randint(1, 25),
        category="updates",
    )


def open_invoice(own: Conversation) -> list[Move]:
    return [do.tap_thread(own), Tap(access.open(own.emails[0].files[0]))]


@template(mail, level=2)
def meeting_time(world: World, rng: Random) -> Task:
    """Say the time on which a conversation settled."""
    (first, second), subject, me = do.correspondents(world, rng, 2), rng.choice(do.TOPICS), owner(world)
    proposed, agreed, refused = rng.sample(range(13 * 60, 18 * 60, 15), 3)
    own = do.plant_thread(
        world,
        rng,
        subject,
        Letter(
            first, say("周四 {at} 开会行吗？", "Can we meet on Thursday at {at}?", at=clock(proposed)), to=[me, second]
        ),
        Letter(
            second,
            say(
                "那会儿我还在外面见客户，肯定赶不回来，路上也不方便接电话。改到 {at} 怎么样？",
                "I will still be out with a client then, and cannot get back. How about {at}?",
                at=clock(agreed),
            ),
            to=[me, first],
        ),
        Letter(
            me,
            say("我都可以，{at} 也行。", "Either suits me, and so does {at}.", at=clock(refused)),
            to=[first, second],
        ),
        Letter(
            first,
            say(
                "就按{who}提的时间，会议室订好了。",
                "Let us take the time that {who} suggested. The room is booked.",
                who=second.name,
            ),
            to=[me, second],
        ),
    )
    return Task(
        instruction=wording(
            rng,
            ("邮件“{it}”里的会最后定在几点？", "What time was the meeting in the email thread “{it}” finally set for?"),
            ("看看“{it}”的往来邮件，我们约的几点开会？", "Going by the “{it}” emails, at what time are we meeting?"),
            (
                "“{it}”那串邮件里大家商定的开会时间是几点？",
                "Which meeting time did we settle on in the mail conversation “{it}”?",
            ),
            it=subject,
        ),
        verifier=Answer(Time(agreed)),
        solution=[*do.open_thread(own), Tap(Do(toggle_choice, OPENED, own.emails[1].id)), See(clock(agreed))],
    )


@template(mail, level=2, split="test")
def who_was_copied(world: World, rng: Random) -> Task:
    """Name the people in an email's Cc, and not those in its To."""
    (sender, other, second, *copied), subject = do.correspondents(world, rng, 5), rng.choice(do.TOPICS)
    do.plant_rivals(world, rng, subject, sender, other)
    own = do.plant_thread(
        world, rng, subject, do.letter(world, sender, rng.choice(do.REMARKS), to=[owner(world), second], cc=copied)
    )
    return Task(
        instruction=wording(
            rng,
            ("{who}的邮件“{it}”抄送给了谁？告诉我姓名", "Who is in Cc on {who}'s email “{it}”? Give me their names"),
            (
                "{who}发“{it}”时抄送的人叫什么名字？",
                "What are the names of the people whom {who} put in Cc on the email “{it}”?",
            ),
            ("说出{who}那封“{it}”抄送栏里的人名", "Name the people on the Cc line of the email “{it}” from {who}"),
            who=sender.name,
            it=subject,
        ),
        verifier=Answer(
            Names([it.name for it in copied], [it.name for it in address_book(world) if it.name != sender.name])
        ),
        solution=[*do.open_thread(own), Tap(Handler(toggle_choice, (DETAILED,))), See(copied[0].address)],
    )


@template(mail, level=3)
def invoices_total(world: World, rng: Random) -> Task:
    """Add up the sums in a firm's attached invoices."""
    (firm, alike), sums = do.shop(world, rng), rng.sample(range(4000, 90000, 50), 4)
    *own, _ = (
        plant_invoice(world, rng, *values)
        for values in zip((firm, firm, firm, alike), rng.sample(range(1000, 9999), 4), sums, strict=True)
    )
    reading = (move for it in own for move in (*open_invoice(it), Press("back"), Press("back")))
    return Task(
        instruction=wording(
            rng,
            ("{who}用邮件发来的发票一共多少钱？", "What do the invoices that {who} emailed me add up to?"),
            (
                "把邮箱里{who}所有发票的金额加起来，是多少？",
                "Add up all the invoices from {who} in my mail. How much is it?",
            ),
            (
                "按邮件里的发票算，{who}总共给我开了多少钱？",
                "Going by the invoices in my mail, how much has {who} billed me in all?",
            ),
            who=firm.name,
        ),
        verifier=Answer(Money(sum(sums[:3])), derived_from=tuple(map(money, sums[:3]))),
        solution=[*do.find(firm.name), *reading],
    )
