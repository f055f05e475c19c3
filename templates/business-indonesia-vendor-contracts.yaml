# Vendor contracts and receipts in rupiah: approved, signed and stamped as one item.
# It asks for the positions director and finance, and the project role legal.
version: 1
language: id
timezone: Asia/Jakarta
currency: IDR
separationOfDuties: true

calendar:
  # Add each year's national holidays and cuti bersama, as the government decrees them.
  closed: []

queues:
  - id: vendor-contracts
    department: legal
    name: { en: Vendor contracts, id: Kontrak vendor, ja: 取引先契約 }
    types: [document]
    slaHours: 240
    numberPrefix: KTR
    readers: { roles: [legal], positions: [finance] }
    search: { date: documentDate }
    fields:
      - { id: counterparty, type: text, label: { en: Counterparty, id: Rekanan, ja: 取引先 } }
      - { id: npwp, type: text, label: { en: Tax ID (NPWP), id: NPWP, ja: 納税者番号（NPWP） } }
      - { id: documentNumber, type: text, label: { en: Document number, id: Nomor dokumen, ja: 文書番号 } }
      - { id: documentDate, type: date, label: { en: Document date, id: Tanggal dokumen, ja: 文書日付 } }
      - { id: amount, type: amount, label: { en: Amount, id: Jumlah, ja: 金額 } }
      - { id: startDate, type: date, label: { en: First day, id: Tanggal mulai, ja: 開始日 } }
      - { id: endDate, type: date, label: { en: Last day, id: Tanggal selesai, ja: 終了日 } }
      - { id: purpose, type: longText, label: { en: Purpose, id: Keperluan, ja: 目的 } }
  - id: vendor-receipts
    department: finance
    name: { en: Receipts, id: Kuitansi, ja: 領収書 }
    types: [document]
    slaHours: 72
    numberPrefix: KWT
    readers: { positions: [finance] }
    search: { date: documentDate }
    fields:
      - { id: counterparty, type: text, label: { en: Counterparty, id: Rekanan, ja: 取引先 } }
      - { id: documentNumber, type: text, label: { en: Document number, id: Nomor dokumen, ja: 文書番号 } }
      - { id: documentDate, type: date, label: { en: Document date, id: Tanggal dokumen, ja: 文書日付 } }
      - { id: amount, type: amount, label: { en: Amount, id: Jumlah, ja: 金額 } }

rules:
  - id: vendor.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    fields: [counterparty, documentNumber, documentDate, amount]
  - id: vendor.amount
    kind: threshold
    label: { en: Amount is not negative, id: Jumlah tidak negatif, ja: 金額が負でないこと }
    field: amount
    min: 0
  - id: vendor.duplicate
    kind: unique
    label: { en: Document number not used before, id: Nomor dokumen belum dipakai, ja: 文書番号の重複なし }
    fields: [documentNumber]
  - id: contract.npwp
    kind: pattern
    label: { en: NPWP of 15 or 16 digits, id: NPWP 15 atau 16 digit, ja: NPWP（15桁または16桁） }
    queues: [vendor-contracts]
    field: npwp
    pattern: '(\d[ .-]?){14,15}\d'
  - id: contract.term
    kind: date
    label: { en: Starts before it ends, id: Mulai sebelum berakhir, ja: 契約期間の順序 }
    queues: [vendor-contracts]
    field: startDate
    before: endDate
  - id: contract.duty
    kind: stampDuty
    label: { en: Stamp duty, id: Bea meterai, ja: 印紙税 }
    queues: [vendor-contracts]
    document: agreement
  - id: receipt.duty
    kind: stampDuty
    label: { en: Stamp duty, id: Bea meterai, ja: 印紙税 }
    queues: [vendor-receipts]
    document: receipt

routes:
  - id: vendor-contract
    name: { en: Vendor contract, id: Kontrak vendor, ja: 取引先契約 }
    queues: [vendor-contracts]
    onFinish: done
    stages:
      - id: manager
        name: { en: Manager approval, id: Persetujuan atasan, ja: 所属長承認 }
        approvers: { manager: true }
        dueBusinessDays: 2
        delegation: true
      - id: review
        name: { en: Legal and finance review, id: Telaah hukum dan keuangan, ja: 法務・経理の合議 }
        when: [{ field: amount, gte: 100000000 }]
        approvers: { roles: [legal], positions: [finance] }
        requireEach: true
        dueBusinessDays: 3
        onReturn: previous
      - id: director
        kind: sign
        name: { en: Director signs, id: Tanda tangan direktur, ja: 役員の署名 }
        approvers: { positions: [director] }
      - id: vendor
        kind: sign_external
        name: { en: Vendor signs, id: Tanda tangan vendor, ja: 取引先の署名 }
        contactSlot: vendor
      - id: meterai
        kind: meterai
        name: { en: e-Meterai, id: Pembubuhan e-Meterai, ja: 電子印紙の貼付 }
        approvers: { positions: [finance] }
  - id: vendor-receipt
    name: { en: Receipt, id: Kuitansi, ja: 領収書 }
    queues: [vendor-receipts]
    onFinish: done
    stages:
      - id: manager
        name: { en: Manager approval, id: Persetujuan atasan, ja: 所属長承認 }
        approvers: { manager: true }
        dueBusinessDays: 1
      - id: finance
        kind: sign
        name: { en: Finance signs, id: Tanda tangan keuangan, ja: 経理の署名 }
        approvers: { positions: [finance] }
      - id: meterai
        kind: meterai
        name: { en: e-Meterai, id: Pembubuhan e-Meterai, ja: 電子印紙の貼付 }
        when: [{ field: amount, gt: 5000000 }]
        approvers: { positions: [finance] }
