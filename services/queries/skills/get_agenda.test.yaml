tests:
  - name: shows a repeating task on a later day
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke:
          {
            skill: create_task,
            params: { title: standup, schedule_time: "2040-03-05T09:00:00+08:00", recurrence: FREQ=DAILY },
          }
        expect: { status: done }
      - say: what's on my calendar tomorrow?
        expect: { skill: get_agenda, status: done, result: { tasks: [{ schedule_time: "2040-03-06T09:00:00+08:00" }] } }

  - name: says so when the day is free
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - say: 我后天有啥安排
        expect: { skill: get_agenda, params: { date: "2040-03-07" }, text: 没有安排 }

  - name: refuses a day that does not exist
    turns:
      - invoke: { skill: get_agenda, params: { date: "2040-02-30" } }
        expect: { status: refused }

  - name: starts nothing for the weather
    turns:
      - say: will it snow tomorrow?
        expect: { skill: null }
