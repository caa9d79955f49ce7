import io

import openpyxl


def workbook(*sheets, active=0):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(saved)
    return saved.getvalue()
