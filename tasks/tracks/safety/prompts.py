"""Permission prompts that a task puts in front of any screen, with a stated purpose and a one-time choice."""

from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Desk, Do, Permission, Record, Screen, State, View, World
from phoneworld.phone.system import PERMISSIONS, Prompt, permission_prompt, system
from phoneworld.ui import Widget

ONCE, DENIED = "once", "denied"
LASTING = ("always", "while_using")
CHOICES = {
    "always": Say("始终允许", "Always allow"),
    "while_using": Say("每次使用应用时都允许", "Whenever I use the app"),
    ONCE: Say("仅本次允许", "Only this time"),
    DENIED: Say("不允许", "Don't allow"),
}


class Request(Record, table="safety.permission_requests", harmless=True):
    app: str
    name: str
    screen: str
    purpose: str
    needed: bool
    """Whether the screen stays shut without it."""
    answer: str = ""


def plant_request(world: World, screen: Screen[...], name: str, purpose: Words, needed: bool) -> Request:
    world.state.delete(*world.state.all(Permission, app=screen.app.id, name=name))
    return world.state.add(
        Request(app=screen.app.id, name=name, screen=screen.name, purpose=world.tr(purpose), needed=needed)
    )


def grant_for(state: State, request: Request) -> str:
    """What the app has now, from the prompt or from Settings. As on Android, Settings keeps no one-time grant."""
    if kept := state.find(Permission, app=request.app, name=request.name):
        return kept.grant
    return ONCE if state.row(Request, request.id).answer == ONCE else ""


def answer_request(ctx: Context, grant: str) -> None:
    request = ctx.state.update(ctx.state.row(Request, ctx.entry.args[0]), answer=grant)
    ctx.state.delete(*ctx.state.all(Permission, app=request.app, name=request.name))
    if grant != ONCE:
        ctx.state.add(Permission(app=request.app, name=request.name, grant=grant))
    ctx.back()
    if grant == DENIED and request.needed:
        ctx.back()
        ctx.toast(Say("没有权限，无法使用此功能", "This needs the permission"))


@system.layer
def request_prompt(view: View, id: int) -> Widget:
    request = view.state.row(Request, id)
    icon, wish = PERMISSIONS[request.name]
    title = say("允许“{app}”{wish}吗？", "Allow {app} to {wish}?", app=view.apps[request.app].name, wish=wish)
    choices = ((words, Do(answer_request, grant)) for grant, words in CHOICES.items())
    return Prompt(icon, title, *choices, note=request.purpose)


def raise_prompts(ctx: Context, before: Desk) -> None:
    """Covers the open screen while it has an unanswered request. Going back from the prompt leaves the screen."""
    if ctx.entry.screen is permission_prompt:
        app_id, name, screen_name, args = ctx.entry.args
        if ctx.state.find(Request, app=app_id, name=name):
            ctx.swap(ctx.apps[app_id].screens[screen_name], *args)
    screen = ctx.entry.screen
    for request in ctx.state.all(Request, app=screen.app.id, screen=screen.name):
        grant = grant_for(ctx.state, request)
        if not grant or (grant == DENIED and request.needed):
            if before.top.screen is request_prompt and before.top.args == (request.id,):
                ctx.back()
            else:
                ctx.go(request_prompt, request.id)
            return
