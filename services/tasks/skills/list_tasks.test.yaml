tests:
  - name: says so when there are none
    turns:
      - say: which reminders have I set?
        expect: { skill: list_tasks, status: done, text: no upcoming tasks }

  - name: lists what was just set
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: 看一下我的待办
        expect: { skill: list_tasks, status: done, text: dentist }

  - name: lists cancelled tasks apart
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: cancel it
        expect: { status: done }
      - say: show my cancelled tasks
        expect: { skill: list_tasks, params: { status: cancelled }, text: dentist }

  - name: asks a guest to log in
    user: null
    turns:
      - invoke: { skill: list_tasks, params: {} }
        expect: { status: refused, error: login_required }

  - name: starts nothing for another kind of list
    turns:
      - say: name three rivers in Europe
        expect: { skill: null }
