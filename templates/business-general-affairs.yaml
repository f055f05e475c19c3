# Requests to General Affairs (総務), and the use of facilities.
# Members with the role approver decide them, and those with the role general-affairs read them.
version: 1
language: ja
timezone: Asia/Tokyo
currency: JPY
fiscalYearStartMonth: 4
separationOfDuties: true

queues:
  - id: ga-requests
    department: admin
    name: { en: General requests, id: Permintaan umum, ja: 総務への依頼 }
    types: [request, case]
    slaHours: 72
    numberPrefix: GA
    readers: { roles: [general-affairs] }
    search: { amount: cost, date: neededBy }
    fields:
      - { id: department, type: department, label: { en: Department, id: Departemen, ja: 部署 } }
      - { id: purpose, type: longText, label: { en: Purpose, id: Keperluan, ja: 目的 } }
      - { id: cost, type: amount, label: { en: Estimated cost, id: Perkiraan biaya, ja: 概算費用 } }
      - { id: neededBy, type: date, label: { en: Needed by, id: Dibutuhkan pada, ja: 希望日 } }
  - id: ga-facilities
    department: admin
    name: { en: Facilities, id: Fasilitas, ja: 施設・備品 }
    types: [request]
    slaHours: 48
    numberPrefix: FAC
    readers: { roles: [general-affairs] }
    search: { amount: cost, date: neededBy }
    fields:
      - { id: department, type: department, label: { en: Department, id: Departemen, ja: 部署 } }
      - { id: purpose, type: longText, label: { en: Purpose, id: Keperluan, ja: 目的 } }
      - { id: location, type: text, label: { en: Location, id: Lokasi, ja: 場所 } }
      - { id: cost, type: amount, label: { en: Estimated cost, id: Perkiraan biaya, ja: 概算費用 } }
      - { id: neededBy, type: date, label: { en: Needed by, id: Dibutuhkan pada, ja: 希望日 } }

rules:
  - id: ga.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    fields: [purpose, cost, neededBy]
  - id: ga.facilities.location
    kind: required
    label: { en: Location given, id: Lokasi diisi, ja: 場所の指定 }
    queues: [ga-facilities]
    fields: [location]
  - id: ga.cost
    kind: threshold
    label: { en: Cost, id: Biaya, ja: 費用 }
    field: cost
    min: 0
    secondApproverAbove: 100000
  - id: ga.lead
    kind: date
    label: { en: Three days of notice, id: Diajukan tiga hari sebelumnya, ja: 3日前までの依頼 }
    field: neededBy
    minLeadDays: 3
    severity: warn
  - id: ga.phrases
    kind: forbiddenPhrases
    label:
      en: Nothing is booked before approval
      id: Tidak ada pemesanan sebelum persetujuan
      ja: 承認前の予約済み表現
    target: both
    phrases: [予約済み, 手配済み, has been booked, sudah dipesan]
