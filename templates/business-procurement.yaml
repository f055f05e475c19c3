# Purchase requests (購買).
# Members with the role approver decide them, and those with the role procurement or finance read them.
version: 1
language: ja
timezone: Asia/Tokyo
currency: JPY
fiscalYearStartMonth: 4
separationOfDuties: true

queues:
  - id: proc-requests
    department: procurement
    name: { en: Purchase requests, id: Permintaan pembelian, ja: 購買依頼 }
    types: [purchase, quote]
    slaHours: 120
    numberPrefix: PR
    readers: { roles: [procurement, finance] }
    search: { date: neededBy }
    fields:
      - { id: department, type: department, label: { en: Department, id: Departemen, ja: 部署 } }
      - { id: item, type: text, label: { en: Goods or service, id: Barang atau jasa, ja: 品目 } }
      - { id: quantity, type: number, label: { en: Quantity, id: Kuantitas, ja: 数量 } }
      - { id: counterparty, type: text, label: { en: Counterparty, id: Rekanan, ja: 取引先 } }
      - { id: amount, type: amount, label: { en: Amount, id: Jumlah, ja: 金額 } }
      - { id: neededBy, type: date, label: { en: Needed by, id: Dibutuhkan pada, ja: 希望日 } }
      - { id: purpose, type: longText, label: { en: Purpose, id: Keperluan, ja: 目的 } }

rules:
  - id: proc.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    fields: [item, quantity, counterparty, amount, neededBy, purpose]
  - id: proc.amount
    kind: threshold
    label:
      en: "Above the limit, a ringi is needed"
      id: Di atas batas perlu ringi
      ja: 上限を超える場合は稟議が必要
    field: amount
    min: 1
    secondApproverAbove: 300000
    max: 5000000
  - id: proc.quotes
    kind: attachment
    label: { en: Two quotes, id: Dua penawaran, ja: 相見積もり（2社） }
    types: [purchase]
    min: 2
  # For three quotes, use this rule instead:
  # - { id: proc.quotes, kind: attachment, types: [purchase], min: 3 }
  - id: proc.lead
    kind: date
    label: { en: A week of notice, id: Diajukan seminggu sebelumnya, ja: 納期まで7日以上 }
    field: neededBy
    minLeadDays: 7
    severity: warn
