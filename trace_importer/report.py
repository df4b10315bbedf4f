REPORT_FILE = "report.html"


def write_report(file, result, folder):
    file.write_text("x")


def write_index(folder, name, results):
    (folder / name).write_text("{}")
