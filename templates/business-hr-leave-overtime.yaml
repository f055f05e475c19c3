# Leave and overtime (人事). Set the hours to those of your own labour agreement (36協定).
# A request goes to the requester's manager, or without one to any approver. Members with the role hr read it.
version: 1
language: ja
timezone: Asia/Tokyo
fiscalYearStartMonth: 4
separationOfDuties: true

queues:
  - id: hr-leave
    department: hr
    name: { en: Leave, id: Cuti, ja: 休暇申請 }
    types: [leave]
    slaHours: 48
    numberPrefix: LV
    readers: { roles: [hr] }
    search: { date: startDate }
    fields:
      - { id: employeeId, type: text, label: { en: Employee ID, id: Nomor karyawan, ja: 社員番号 } }
      - { id: department, type: department, label: { en: Department, id: Departemen, ja: 部署 } }
      - id: leaveType
        type: select
        label: { en: Kind of leave, id: Jenis cuti, ja: 休暇の種類 }
        options:
          - { id: annual, label: { en: Annual, id: Tahunan, ja: 年次有給休暇 } }
          - { id: sick, label: { en: Sick, id: Sakit, ja: 病気休暇 } }
          - { id: special, label: { en: Special, id: Khusus, ja: 特別休暇 } }
          - { id: unpaid, label: { en: Unpaid, id: Tanpa gaji, ja: 無給休暇 } }
      - { id: startDate, type: date, label: { en: First day, id: Tanggal mulai, ja: 開始日 } }
      - { id: endDate, type: date, label: { en: Last day, id: Tanggal selesai, ja: 終了日 } }
      - { id: reason, type: longText, label: { en: Reason, id: Alasan, ja: 理由 } }
  - id: hr-overtime
    department: hr
    name: { en: Overtime, id: Lembur, ja: 時間外労働 }
    types: [request]
    slaHours: 24
    numberPrefix: OT
    readers: { roles: [hr] }
    search: { date: workDate }
    fields:
      - { id: employeeId, type: text, label: { en: Employee ID, id: Nomor karyawan, ja: 社員番号 } }
      - { id: department, type: department, label: { en: Department, id: Departemen, ja: 部署 } }
      - { id: workDate, type: date, label: { en: Day of work, id: Tanggal lembur, ja: 勤務日 } }
      - id: hours
        type: number
        label: { en: Hours that day, id: Jam lembur hari itu, ja: 当日の時間外労働 }
      - id: actualHours
        type: number
        label: { en: Actual hours this month, id: Jam lembur bulan ini, ja: 当月の実績時間 }
      - id: forecastHours
        type: number
        label: { en: Month-end forecast, id: Perkiraan akhir bulan, ja: 月末見込み時間 }
      - { id: reason, type: longText, label: { en: Reason, id: Alasan, ja: 理由 } }

rules:
  - id: hr.leave.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    queues: [hr-leave]
    fields: [employeeId, leaveType, startDate, endDate]
  - id: hr.leave.order
    kind: date
    label: { en: Starts before it ends, id: Mulai sebelum selesai, ja: 開始日と終了日の順序 }
    queues: [hr-leave]
    field: startDate
    before: endDate
  - id: hr.leave.past
    kind: date
    label: { en: Asked for in advance, id: Diajukan sebelumnya, ja: 事前の申請 }
    queues: [hr-leave]
    field: startDate
    notInPast: true
    severity: warn
  - id: hr.overtime.required
    kind: required
    label: { en: Required fields, id: Isian wajib, ja: 必須項目 }
    queues: [hr-overtime]
    fields: [employeeId, workDate, hours, forecastHours, reason]
  - id: hr.overtime.forecast
    kind: threshold
    label:
      en: Risk by the month-end forecast
      id: Risiko menurut perkiraan akhir bulan
      ja: 月末見込みに基づくリスク
    queues: [hr-overtime]
    field: forecastHours
    min: 0
    warnAbove: 36
    # The route's second stage has this figure too.
    secondApproverAbove: 45
    max: 80
  - id: hr.overtime.actual
    kind: threshold
    label: { en: Over the limit already, id: Sudah melewati batas, ja: 実績で超過 }
    queues: [hr-overtime]
    field: actualHours
    warnAbove: 45
    max: 80
  - id: hr.overtime.daily
    kind: threshold
    label: { en: Hours in one day, id: Jam dalam sehari, ja: 1日の時間外労働 }
    queues: [hr-overtime]
    field: hours
    min: 0
    warnAbove: 4
    max: 8
  - id: hr.phrases
    kind: forbiddenPhrases
    label:
      en: Nothing is sent before approval
      id: Tidak ada pemberitahuan sebelum persetujuan
      ja: 承認前の本人への連絡
    target: draft
    phrases: [送信済み, 通知済み, has been sent, has been notified, sudah dikirim]

routes:
  - id: hr-leave
    name: { en: Leave, id: Cuti, ja: 休暇申請 }
    queues: [hr-leave]
    stages:
      - id: manager
        name: { en: Manager approval, id: Persetujuan atasan, ja: 所属長承認 }
        approvers: { manager: true }
        ifNoManager: any_approver
        delegation: true
  - id: hr-overtime
    name: { en: Overtime, id: Lembur, ja: 時間外労働 }
    queues: [hr-overtime]
    stages:
      - id: manager
        name: { en: Manager approval, id: Persetujuan atasan, ja: 所属長承認 }
        approvers: { manager: true }
        ifNoManager: any_approver
        delegation: true
      - id: second
        name: { en: Second approval, id: Persetujuan kedua, ja: 上位者承認 }
        when: [{ field: forecastHours, gt: 45 }]
        approvers: { manager: true }
        ifNoManager: any_approver
