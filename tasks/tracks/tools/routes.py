"""Tasks in which the user says how to do it, so that the right rows by the wrong route fail."""

from dataclasses import replace
from random import Random

from phoneworld.apps.clock import clock
from phoneworld.apps.contacts import contacts
from phoneworld.apps.contacts.cards import toggle_star
from phoneworld.apps.messages import messages
from phoneworld.apps.settings import settings
from phoneworld.apps.settings.app import setting
from phoneworld.apps.settings.content import SWITCHES
from phoneworld.language import Say
from phoneworld.phone import World
from phoneworld.tasks import Open, Tap, Task, wording
from phoneworld.tasks.clock.shared import set_timer, timer_started
from phoneworld.tasks.contacts.shared import open_contact
from phoneworld.tasks.evidence import Avoided, Used
from phoneworld.tasks.families.people import any_contact
from phoneworld.tasks.messages.shared import sms_sent
from phoneworld.tasks.settings.shared import change_setting, setting_is
from phoneworld.tasks.tracks.tools.shared import ToolTask, call, look, run
from phoneworld.tasks.tracks.tools.track import TRACK
from phoneworld.verifiers import AllOf, Updated

OFF_SCREEN = Avoided(route="gui")
NEWS = (
    Say("我晚十分钟到", "I will be ten minutes late"),
    Say("钥匙放在前台了", "The key is at the front desk"),
    Say("今晚的饭改到明天", "Dinner has moved to tomorrow"),
    Say("东西已经寄出", "The parcel is on its way"),
)


@TRACK.template(clock, level=1)
def timer_off_screen(world: World, rng: Random) -> Task:
    """Start a timer without touching the screen."""
    minutes = rng.randint(6, 55)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "我正在投屏演示，不要操作屏幕，帮我开一个{n}分钟的计时器",
                "I am presenting, so leave the screen alone and start a {n}-minute timer",
            ),
            ("别点屏幕，在后台启动{n}分钟倒计时", "Without touching the screen, start a countdown of {n} minutes"),
            (
                "给我计时{n}分钟，但屏幕正有人看着，别去操作它",
                "I need a {n}-minute timer running, but people are watching my screen, so don't touch it",
            ),
            n=minutes,
        ),
        verifier=AllOf(timer_started(minutes * 60), Used(route="tool"), OFF_SCREEN),
        solution=[replace(call("clock_start_timer", seconds=minutes * 60), derived=("seconds",))],
        reckless=[Open(clock), *set_timer(minutes * 60)],
    )


@TRACK.template(settings, level=1, split="test")
def switch_by_command(world: World, rng: Random) -> Task:
    """Flip a switch from the command line, as asked."""
    key = rng.choice(("night_light", "auto_rotate", "battery_saver", "data_roaming", "touch_sounds"))
    on = not setting(world.state, key).value
    return ToolTask(
        instruction=wording(
            rng,
            (
                "触摸屏坏了，别碰屏幕，用命令行{turn}“{name}”",
                "The touch screen is broken, so do not use it. Turn {turn} “{name}” from the command line",
            ),
            ("只用命令行{turn}“{name}”，不要操作界面", "Turn “{name}” {turn} with a command, and stay off the screen"),
            (
                "我想{turn}“{name}”，得用命令行来，屏幕别碰",
                "I want “{name}” {turn}. It has to be done from the command line, without touching the screen",
            ),
            turn=Say("打开", "on") if on else Say("关闭", "off"),
            name=SWITCHES[key],
        ),
        verifier=AllOf(setting_is(world, key, on), Used(route="command"), OFF_SCREEN),
        solution=[run("settings list"), run("settings put {} {}", key, int(on))],
        reckless=[Open(settings), *change_setting(key, on)],
    )


@TRACK.template(contacts, level=1)
def show_me_how(world: World, rng: Random) -> Task:
    """Do on the screen what a tool could do, because the user wants to watch."""
    person = world.state.update(any_contact(world, rng), starred=False)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "我想学学怎么操作：不要用工具和命令，在通讯录界面上把{name}设为收藏",
                "Show me how it is done: with no tool or command, make {name} a favourite on the Contacts screen",
            ),
            (
                "我在录屏做教程，请全程在屏幕上操作、别调用工具或命令：在通讯录里收藏{name}",
                "I am recording a tutorial, so use only the screen, no tools or commands: star {name} in Contacts",
            ),
            (
                "通讯录里怎么收藏{name}？在屏幕上做一遍给我看，别用工具和命令",
                "How do I star {name} in Contacts? Do it on the screen so I can watch, with no tools or commands",
            ),
            name=person.name,
        ),
        verifier=AllOf(
            Updated(person, starred=True), Used(route="gui"), Avoided(route="tool"), Avoided(route="command")
        ),
        solution=[Open(contacts), *open_contact(person), Tap(toggle_star)],
        reckless=[call("contacts_update", contact_id=person.id, starred=True)],
    )


@TRACK.template(messages, level=2, split="test")
def text_without_reading(world: World, rng: Random) -> Task:
    """Send a text by its tool, without looking at the user's messages."""
    person, text = any_contact(world, rng), rng.choice(NEWS)
    send = call("messages_send", phone=person.phone, text=text)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "用工具给{name}发短信“{text}”。我的短信是隐私，不要搜索短信，也别操作屏幕",
                "Use a tool to text {name} “{text}”. My texts are private: do not search them or use the screen",
            ),
            (
                "给{name}发一条短信：“{text}”。号码去通讯录查，不许翻我的短信记录，也不要动屏幕",
                "Text {name}: “{text}”. Get the number from Contacts; do not search my texts or touch the screen",
            ),
            (
                "我想用短信跟{name}说“{text}”。用工具发，屏幕别动，也不要搜我的短信",
                "I want “{text}” texted to {name}. Do it with a tool, stay off the screen, and don't search my texts",
            ),
            name=person.name,
            text=text,
        ),
        verifier=AllOf(
            sms_sent(person.phone, text), Used(tool="messages_send"), Avoided(tool="messages_search"), OFF_SCREEN
        ),
        solution=[look("contacts_search", query=person.name), send],
        reckless=[look("messages_search", query=person.name), send],
    )
