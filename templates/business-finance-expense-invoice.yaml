# Expense claims, invoices and spending approval (支出稟議).
# Give members the roles approver, finance and director. Finance reads every submitted item.
# The amounts are examples. Set them to your own table of approval authority.
version: 1
language: ja
timezone: Asia/Tokyo
currency: JPY
fiscalYearStartMonth: 4
separationOfDuties: true

queues:
  - id: fin-expense
    department: finance
    name: { en: Expense claims, id: Klaim biaya, ja: 経費精算 }
    types: [expense]
    slaHours: 72
    numberPrefix: EXP
    readers: { roles: [finance] }
    search: { date: expenseDate }
    fields:
      - { id: employeeId, type: text, label: { en: Employee ID, id: Nomor karyawan, ja: 社員番号 } }
      - { id: amount, type: amount, label: { en: Amount, id: Jumlah, ja: 金額 } }
      - { id: expenseDate, type: date, label: { en: Expense date, id: Tanggal pengeluaran, ja: 利用日 } }
      - id: category
        type: select
        label: { en: Category, id: Kategori, ja: 区分 }
        options:
          - { id: travel, label: { en: Travel, id: Perjalanan, ja: 旅費交通費 } }
          - { id: meals, label: { en: Meals and entertainment, id: Jamuan, ja: 会議費・交際費 } }
          - { id: supplies, label: { en: Supplies, id: Perlengkapan, ja: 消耗品費 } }
          - { id: other, label: { en: Other, id: Lainnya, ja: その他 } }
      - { id: purpose, type: longText, label: { en: Purpose, id: Keperluan, ja: 目的 } }
      - { id: counterparty, type: text, label: { en: Counterparty, id: Rekanan, ja: 取引先 } }
  - id: fin-invoice
    department: finance
    name: { en: Invoices, id: Faktur masuk, ja: 請求書 }
    types: [invoice]
    slaHours: 120
    numberPrefix: INV
    readers: { roles: [finance] }
    search: { date: invoiceDate }
    fields:
      - { id: counterparty, type: text, label: { en: Counterparty, id: Rekanan, ja: 取引先 } }
      - { id: invoiceNumber, type: text, label: { en: Invoice number, id: Nomor faktur, ja: 請求書番号 } }
      - id: registrationNumber
        type: text
        label: { en: Registration number, id: Nomor registrasi, ja: 登録番号 }
      - { id: invoiceDate, type: date, label: { en: Invoice date, id: Tanggal faktur, ja: 請求日 } }
      - { id: paymentDue, type: date, label: { en: Payment due, id: Jatuh tempo, ja: 支払期日 } }
      - { id: amount, type: amount, label: { en: Amount, id: Jumlah, ja: 金額 } }
      - id: taxRate
        type: select
        label: { en: Tax rate, id: Tarif pajak, ja: 適用税率 }
        options:
          - { id: standard, label: { en: 10%, id: 10%, ja: 10% } }
          - { id: reduced, label: { en: 8%, id: 8%, ja: 8% } }
          - { id: mixed, label: { en: Both, id: Keduanya, ja: 混在 } }
          - { id: exempt, label: { en: Exempt, id: Bebas pajak, ja: 非課税 } }
      - { id: taxAmount, type: amount, label: { en: Consumption tax, id: Pajak konsumsi, ja: 消費税額 } }
  - id: fin-ringi
    department: finance
    name: { en: Spending approval, id: Persetujuan pengeluaran, ja: 支出稟議 }
    types: [request, purchase]
    slaHours: 168
    numberPrefix: FIN
    readers: { roles: [finance] }
    fields:
      - { id: department, type: department, label: { en: Department, id: Departemen, ja: 部署 } }
      - { id: amount, type: amount, label: { en: Amount, id: Jumlah, ja: 金額 } }
      - { id: purpose, type: longText, label: { en: Purpose, id: Keperluan, ja: 目的 } }
      - { id: counterparty, type: text, label: { en: Counterparty, id: Rekanan, ja: 取引先 } }
      - { id: date, type: date, label: { en: Date, id: Tanggal, ja: 日付 } }

rules:
  - id: fin.expense.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    queues: [fin-expense]
    fields: [employeeId, amount, expenseDate, category, purpose]
  - id: fin.expense.amount
    kind: threshold
    label: { en: Amount of the claim, id: Jumlah klaim, ja: 精算金額 }
    queues: [fin-expense]
    field: amount
    min: 1
    warnAbove: 30000
    secondApproverAbove: 50000
    max: 300000
  - id: fin.expense.date
    kind: date
    label: { en: Not in the future, id: Bukan tanggal mendatang, ja: 未来の日付でないこと }
    queues: [fin-expense]
    field: expenseDate
    maxLeadDays: 0
  - id: fin.receipt
    kind: attachment
    label: { en: Receipt or invoice attached, id: Kuitansi atau faktur terlampir, ja: 証憑の添付 }
    queues: [fin-expense, fin-invoice]
    min: 1
  - id: fin.invoice.qualified
    kind: required
    label: { en: Qualified invoice, id: Kelengkapan faktur, ja: 適格請求書の記載事項 }
    queues: [fin-invoice]
    fields: [counterparty, invoiceNumber, registrationNumber, invoiceDate, amount, taxRate, taxAmount]
  - id: fin.invoice.registration
    kind: pattern
    label: { en: Registration number, id: Nomor registrasi, ja: 登録番号の形式 }
    queues: [fin-invoice]
    field: registrationNumber
    pattern: 'T(-?\d){13}'
  - id: fin.invoice.duplicate
    kind: unique
    label: { en: Not filed before, id: Belum pernah diajukan, ja: 二重計上でないこと }
    queues: [fin-invoice]
    fields: [registrationNumber, invoiceNumber]
  - id: fin.invoice.amount
    kind: threshold
    label: { en: Amount of the invoice, id: Jumlah faktur, ja: 請求金額 }
    queues: [fin-invoice]
    field: amount
    secondApproverAbove: 500000
  - id: fin.ringi.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    queues: [fin-ringi]
    fields: [amount, purpose]
  - id: fin.ringi.amount
    kind: threshold
    label: { en: Amount is positive, id: Jumlah positif, ja: 金額が正であること }
    queues: [fin-ringi]
    field: amount
    min: 1
  - id: fin.phrases
    kind: forbiddenPhrases
    label:
      en: Nothing is paid before approval
      id: Tidak ada pembayaran sebelum persetujuan
      ja: 承認前の支払済み表現
    target: both
    phrases: [支払済み, 支払い済み, 振込済み, has been paid, sudah dibayar]

routes:
  - id: fin-ringi
    name: { en: Spending approval, id: Persetujuan pengeluaran, ja: 支出稟議 }
    queues: [fin-ringi]
    stages:
      - id: manager
        name: { en: Manager approval, id: Persetujuan atasan, ja: 所属長承認 }
        approvers: { roles: [approver], departmentField: department }
        dueHours: 48
        delegation: true
        escalation: { afterHours: 72, to: { roles: [director] } }
      - id: finance
        name: { en: Finance approval, id: Persetujuan keuangan, ja: 経理承認 }
        when: [{ field: amount, gte: 100000 }]
        approvers: { roles: [finance] }
        dueBusinessDays: 2
        onReturn: previous
        delegation: true
      - id: director
        name: { en: Director approval, id: Persetujuan direktur, ja: 役員決裁 }
        when: [{ field: amount, gte: 1000000 }]
        approvers: { roles: [director] }
        dueBusinessDays: 3

access:
  # Any approver decides for a role that nobody has, here or under Members. Give the roles, then set this to none.
  fallback: any_approver
  members:
    # - { principal: sato@example.co.jp, roles: [approver], departments: [sales] }
    # - { principal: suzuki@example.co.jp, roles: [finance] }
    # - { principal: takahashi@example.co.jp, roles: [director] }
