"""The patients whom the owner books for."""

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import RELATIONS
from phoneworld.apps.clinic.records import Patient
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.features import NEW, Editor
from phoneworld.kit import (
    ActionBar,
    Avatar,
    Button,
    Card,
    Chips,
    FormRow,
    Group,
    Input,
    MobileInput,
    Note,
    Page,
    Tag,
)
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget
from phoneworld.world import reference

PATIENTS, ADD_PATIENT = Say("就诊人", "Patients"), Say("添加就诊人", "Add a patient")
FORM = (
    Input("name", Say("姓名", "Name"), Say("就诊人的真实姓名", "The patient's full name"), limit=30),
    MobileInput("phone", Say("手机号", "Mobile"), Say("用于接收就诊提醒", "For reminders")),
)

editor = Editor(
    clinic,
    Patient,
    blank=lambda view: Patient(name="", phone="", relation=""),
    inputs=lambda row: FORM,
    choices=["relation"],
    check=lambda view, row: None if row.relation else Say("请选择与本人的关系", "Choose how you are related"),
    screen="new_patient",
    adds_only=True,
)


@clinic.screen
def patients(view: View) -> Widget:
    def card(row: Patient) -> Widget:
        number = say("就诊卡 {n}", "Card {n}", n=reference(view.world, "patient", row.id))
        words = Column(
            Row(Text(row.name, 16, bold=True), Tag(RELATIONS[row.relation], clinic.color, "wash"), gap=6),
            Note(join(row.phone, number)),
            flex=1,
            gap=3,
        )
        return Card(
            Row(Avatar({"parent": "🧓", "child": "🧒"}.get(row.relation, "🧑"), 46, of=row.name), words, gap=12)
        )

    return Page(
        MiniBar(view, PATIENTS),
        List(*map(card, view.state.all(Patient))),
        ActionBar(Button(ADD_PATIENT, Go(new_patient), flex=1)),
    )


@clinic.screen
def new_patient(view: View) -> Widget:
    relation = Card(
        Chips("relation", list(RELATIONS.items())[1:], view.get("relation", ""), Say("与本人的关系", "Relation to me"))
    )
    return Page(
        MiniBar(view, ADD_PATIENT),
        List(Group(*(FormRow(view, field) for field in FORM)), relation),
        ActionBar(Button(Say("保存", "Save"), Do(editor.save, NEW), flex=1)),
    )
