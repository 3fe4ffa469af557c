tests:
  - name: sets a reminder for the user's own tomorrow
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - say: remind me to water the ferns tomorrow at 9am
        expect:
          {
            skill: create_task,
            status: done,
            params: { title: water the ferns, schedule_time: "2040-03-06T09:00:00+08:00" },
          }

  - name: sets a repeating reminder in Chinese
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - say: 每周五下午三点提醒我写周报
        expect:
          { skill: create_task, status: done, result: { task: { title: 写周报, action: reminder } }, text: 每周五 }

  - name: asks for a missing time
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - say: remind me to renew my passport
        expect: { skill: create_task, status: question }
      - say: tomorrow at 2pm
        expect: { status: done, result: { task: { title: renew my passport } } }

  - name: refuses a time that has passed
    turns:
      - invoke: { skill: create_task, params: { title: too late, schedule_time: "2020-01-01T09:00:00Z" } }
        expect: { error: time_in_past, text: already passed }

  - name: names the wrong part of a rule
    turns:
      - invoke:
          {
            skill: create_task,
            params: { title: stretch, schedule_time: "2040-01-01T09:00:00Z", recurrence: FREQ=SECONDLY },
          }
        expect: { error: invalid_recurrence, text: FREQ }

  - name: schedules backups for admins only
    turns:
      - invoke:
          { skill: create_task, params: { title: nightly, schedule_time: "2040-01-01T02:00:00Z", action: backup } }
        expect: { status: refused, error: scope_required }

  - name: starts nothing for a memory
    turns:
      - say: this song reminds me of summer
        expect: { skill: null }

  - name: tells a report from a reminder about one
    turns:
      - say: send me my agenda every weekday at 7am
        expect: { skill: create_task, status: done, result: { task: { action: report } } }
      - say: remind me to send the report tomorrow at 5pm
        expect: { status: done, result: { task: { action: reminder, title: send the report } } }
      - say: 每天早上七点把日程发给我
        expect: { skill: create_task, params: { action: report } }
