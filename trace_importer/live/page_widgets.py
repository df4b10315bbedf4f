"""From a scene to widgets: the recorded picture, what is painted over it, and the elements."""

from phoneworld.actions import MAX_TEXT
from phoneworld.elements import Bounds
from phoneworld.language import Say
from phoneworld.phone import Do, Focus, Handler, View
from phoneworld.trace_importer.boxes import iou
from phoneworld.trace_importer.live import inputs
from phoneworld.trace_importer.live.machine import ImportedApp, app_of
from phoneworld.trace_importer.live.marks import Canvas, agenda_lines, new_text, switch_mark
from phoneworld.trace_importer.live.scene import SCROLLER, Cutting, Part, Scene, Sheet, centred_in, scene_of
from phoneworld.ui import At, Bitmap, Icon, List, Row, Stack, Text, Widget

SCRIM, CHOSEN, FAINT = "#00000099", "#00000022", "#8a8a8a"
WORDS = {"no results": Say("没有找到相关结果", "No results"), "clear": Say("清除", "Clear")}


def draw(view: View) -> Widget:
    app = app_of(view)
    scene = scene_of(app, view, view.entry)
    painter, whole = _Painter(app, scene, view.entry.focus), (0, 0, *scene.look.size)
    layers: list[Widget | None] = [Row(bg="#000000") if any(scene.origin) else None]
    stack = [entry for entry in view.desk.stack if entry.screen.app is app]
    if (panel := scene.look.panel) and len(stack) > 1 and app.page(stack[-2]) is not app.page(view.entry):
        # The picture around a dialog shows the page as it was recorded, with what was typed then.
        under = scene_of(app, view, stack[-2])
        if under.look.id != scene.look.under or not under.as_recorded:
            behind = _Painter(app, under, None)
            layers += [Stack(*behind.layers((0, 0, *under.look.size))), Row(bg=SCRIM)]
            whole = panel
    return Stack(Row(on_swipe=Handler(inputs.swipe)), *layers, *painter.layers(whole))


class _Painter:
    def __init__(self, app: ImportedApp, scene: Scene, focus: str | None) -> None:
        self.app, self.scene, self.focus = app, scene, focus
        self.canvas = Canvas(scene.scale, scene.origin)

    def layers(self, shown: Bounds) -> list[Widget]:
        scene, canvas = self.scene, self.canvas
        layers: list[Widget] = [self._cutting(canvas, Cutting(scene.look, shown))]
        layers += [self._cutting(canvas, scene.heading)] if scene.heading else []
        if scene.blank:
            note = Text(self._say("no results"), 15, FAINT) if scene.no_results else None
            box = canvas.box(scene.blank[0], note, bg=scene.blank[1], pad=(0, 60), align="start", justify="center")
            layers.append(box)
        sheet = scene.sheet and self._sheet(scene.sheet)
        if sheet and scene.sheet and not scene.sheet.parts:
            layers.append(sheet)
            sheet = None
        layers += self._parts(canvas, scene.parts)
        layers += [sheet] if sheet else []
        layers += [self._cutting(canvas, Cutting(scene.look, part.box)) for part in scene.floating]
        return layers + self._parts(canvas, scene.floating)

    def _say(self, words: str) -> str:
        return WORDS[words].zh if self.app.spec.language == "zh" else WORDS[words].en

    def _cutting(self, canvas: Canvas, cutting: Cutting) -> Widget:
        (left, top, right, bottom), (width, height) = cutting.box, cutting.source.size
        left, top = min(max(left, 0), width - 1), min(max(top, 0), height - 1)
        right, bottom = max(min(right, width), left + 1), max(min(bottom, height), top + 1)
        x, y, w, h = canvas.place((left, top + cutting.dy, right, bottom + cutting.dy))
        crop = (left / width, top / height, right / width, bottom / height)
        return At(Bitmap(self.app.images[cutting.source.id], w, h, crop), dx=x, dy=y)

    def _sheet(self, sheet: Sheet) -> Widget:
        across, down = self.scene.scale
        inner = Canvas(self.scene.scale, (-sheet.viewport[0] * across, -sheet.viewport[1] * down))
        x, y, w, h = self.canvas.place(sheet.viewport)
        content = Stack(
            Row(h=sheet.height * down),
            *(self._cutting(inner, cutting) for cutting in sheet.cuttings),
            *self._parts(inner, sheet.parts, [inner.box(box, bg=CHOSEN) for box in sheet.chosen]),
        )
        return At(List(content, key=SCROLLER, w=w, h=h, start=(0, self.scene.offset * down)), dx=x, dy=y)

    def _parts(self, canvas: Canvas, parts: list[Part], tints: list[Widget] | None = None) -> list[Widget]:
        patches: list[Widget] = []
        controls: list[Widget] = []
        agendas: list[Bounds] = []
        for part in parts:
            element, inside = part.element, []
            if element.is_control and not element.agenda and any(iou(part.box, box) for box in agendas):
                patches.append(self._cutting(canvas, Cutting(part.source, element.bounds, part.dy)))  # it floats
            if part.rewritten and element.lettering:
                patch, text = new_text(canvas, part, element.lettering)
                patches += patch
                inside += [text]
            if part.switched and element.switch and element.switch.pictures:
                source, box = self.app.looks[element.switch.pictures[part.on]], element.switch.bounds or element.bounds
                patches.append(self._cutting(canvas, Cutting(source, box, part.dy)))
            elif part.switched and element.switch:
                patch, mark = switch_mark(canvas, part, element.switch, self.app.color)
                patches += patch
                inside += mark
                if element.switch.look == "tag" and not part.on:
                    continue
            if element.role == "list" and self.scene.sheet and centred_in(part.box, self.scene.sheet.viewport):
                continue
            if element.agenda:
                patches.append(agenda_lines(canvas, part, element.agenda, self.app.color))
                agendas.append(element.agenda.bounds)
            controls.append(self._control(canvas, part, self._handler(part), inside))
            if element.field and element.id == self.focus and part.text:
                controls.append(self._clear_button(canvas, part, element.field))
        return [*patches, *(tints or ()), *controls]

    def _handler(self, part: Part) -> Handler | None:
        element = part.element
        if part.disabled:
            return None
        if element.field and not inputs.opens_another_page(self.app, part):
            return Focus(element.id, part.text, limit=MAX_TEXT)
        return Do(inputs.touch, element.id, part.row) if inputs.takes_taps(self.app, part) else None

    def _control(self, canvas: Canvas, part: Part, tap: Handler | None, inside: list[Widget]) -> Widget:
        element = part.element
        is_choice = element.role in ("checkbox", "radio", "switch")
        flags = (
            ("disabled",) * part.disabled
            + ("checked" if is_choice else "selected",) * part.on
            + ("selected",) * (element.selected and not part.on and not element.switch and element.row is None)
            + ("focused",) * (element.field is not None and element.id == self.focus)
            + ("empty",) * (element.field is not None and not part.text)
        )
        holds = self.app.offers(part.source.id, "long_press", element.id)
        x, y, w, h = canvas.place(part.box)
        box = Stack(
            *inside,
            w=w,
            h=h,
            on_tap=tap,
            on_long_press=Do(inputs.hold, element.id, part.row) if holds else None,
            role=element.role,
            label=part.text or element.hint,
            flags=flags,
        )
        return At(box, dx=x, dy=y)

    def _clear_button(self, canvas: Canvas, part: Part, name: str) -> Widget:
        x, y, w, h = canvas.place(part.box)
        side = min(h, 24, w / 4)
        icon = Icon("close_circle", side * 0.6, FAINT) if part.rewritten else None
        tap = Do(inputs.clear_field, name)
        button = Row(icon, w=side, h=side, justify="center", on_tap=tap, label=self._say("clear"))
        return At(button, dx=x + w - side, dy=y + (h - side) / 2)
