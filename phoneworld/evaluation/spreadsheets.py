"""Tables as CSV and as an Excel workbook. No text can become a formula in either."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from phoneworld.errors import import_extra
from phoneworld.evaluation.tables import Column, Table

MAX_CELL = 32_767
MAX_ROWS = 1_048_575
EXACT_DIGITS = 15
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def csv_bytes(table: Table) -> bytes:
    """With a byte-order mark, without which Excel garbles Chinese."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.key for column in table.columns)
    writer.writerows(map(_csv_cell, row) for row in table.rows)
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return "'" * bool(_FORMULA.match(value)) + _NOT_IN_XML.sub("\ufffd", value)


def workbook_bytes(tables: Iterable[Table]) -> bytes:
    openpyxl = import_extra("openpyxl", "agents")
    book, bold = openpyxl.Workbook(write_only=True), openpyxl.styles.Font(bold=True)

    def cell(sheet: Any, value: Any, column: Column | None) -> Any:
        if isinstance(value, int) and abs(value) >= 10**EXACT_DIGITS:
            value = str(value)
        is_text = isinstance(value, str)
        made = openpyxl.cell.WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", value)[:MAX_CELL] if is_text else value)
        if is_text:
            made.data_type = "s"
        if column is None:
            made.font = bold
        elif column.style.endswith(("d", "f", "%")):
            made.number_format = _number_format(column.style)
        return made

    for title, columns, rows in tables:
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for number, column in enumerate(columns):
            longest = max(len(text) for text in (column.title, *(column.show(row[number]) for row in rows[:200])))
            sheet.column_dimensions[openpyxl.utils.get_column_letter(number + 1)].width = min(longest + 3, 50)
        sheet.append([cell(sheet, column.title, None) for column in columns])
        for row in rows[:MAX_ROWS]:
            sheet.append([cell(sheet, value, column) for value, column in zip(row, columns, strict=True)])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _number_format(style: str) -> str:
    """Excel's spelling of one of Python's."""
    decimals = int(style[-2]) if "." in style else 0
    return "#,##0" + ("." + "0" * decimals) * bool(decimals) + "%" * style.endswith("%")
