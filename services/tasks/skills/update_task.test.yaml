tests:
  - name: keeps the day when given only an hour
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: move it to 4:30pm
        expect: { skill: update_task, status: done, result: { task: { schedule_time: "2040-03-08T16:30:00+08:00" } } }

  - name: keeps the hour when given only a day
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: 改到明天
        expect: { skill: update_task, status: done, result: { task: { schedule_time: "2040-03-06T15:00:00+08:00" } } }

  - name: renames a task
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: rename it to eye test
        expect: { skill: update_task, status: done, result: { task: { title: eye test } } }

  - name: says how to find a task that it does not know
    turns:
      - invoke: { skill: update_task, params: { task_id: T1, new_title: anything } }
        expect: { status: refused, error: task_not_found, text: list your tasks }

  - name: starts nothing for a story
    turns:
      - say: my sister moved to Lisbon in May
        expect: { skill: null }
