import { describe, expect, it } from "vitest";
import { outcome, table } from "../testing/times.ts";

// Now is Wednesday 2031-03-05 10:00 in Shanghai. "~" marks the likely reading of a bare hour.
const kinds = {
  "reads clock times however they are typed": `
    REMIND ME TOMORROW AT 5PM => 03-06 17:00
    tomorrow 8 p.m. => 03-06 20:00
    ｔｏｍｏｒｒｏｗ ８：３０ａｍ => 03-06 08:30
    tmrw 5p gym => 03-06 17:00
    tmrw 930 => ~03-06 09:30
    tmrw 9 30 => ~03-06 09:30
    meeting 0930 tmrw => 03-06 09:30
    at 1500 => 03-05 15:00
    fri3pm => 03-07 15:00
    2moro at 7.15am 2 take bins out => 03-06 07:15
    ping me tmr @ 4pm => 03-06 16:00
    at five thirty pm => 03-05 17:30
    quarter to 5 pm => 03-05 16:45
    ten past six tomorrow evening => 03-06 18:10
    half past 7 tonight => 03-05 19:30
    around 4ish => ~03-05 16:00
    2031-04-01T14:00:00Z => 04-01 14:00+00:00`,
  "settles an hour by the part of the day": `
    this eve at 7 => 03-05 19:00
    tonite 9 => 03-05 21:00
    sat morning at 9 => 03-08 09:00
    8 in the morning => 03-06 08:00
    tonight at 1 => 03-06 01:00
    tonight at 12 => 03-06 00:00
    friday at midnight => 03-08 00:00
    12am friday => 03-07 00:00
    at noon tmrw => 03-06 12:00
    today at 3 => 03-05 15:00
    wake me at 7 => ~03-06 07:00
    dinner friday at 7 => ~03-07 19:00`,
  "reads days and dates": `
    wednesday 3pm => 03-05 15:00
    wednesday 9am => 03-12 09:00
    next friday at noon => 03-14 12:00
    tues next week at 11am => 03-11 11:00
    the week after next on monday at 9am => 03-17 09:00
    day after tmrw 7am => 03-07 07:00
    on the 3rd at 9am => 04-03 09:00
    12th march 10am => 03-12 10:00
    march twenty-first at 2pm => 03-21 14:00
    28 june in 2033 at 9am => 2033-06-28 09:00
    2 days before friday march 14 at 9am => 03-12 09:00
    3/20 at 4p => 03-20 16:00
    13/04 at 3pm => 04-13 15:00
    on the 10th of next month at 2pm => 04-10 14:00
    end of the month at 5pm => 03-31 17:00
    feb 29 at 9am => 2032-02-29 09:00
    on christmas eve at 6pm => 12-24 18:00
    on easter at 10am => 04-13 10:00`,
  "keeps a day that is misspelt": `
    tomorroe at 3pm => 03-06 15:00
    tommorrow at 3pm => 03-06 15:00
    saturady 3pm => 03-08 15:00
    next thursdat 3pm => 03-13 15:00
    remind me tom 3pm => 03-06 15:00
    call tom 3pm => 03-05 15:00
    mondau 9am => 03-10 09:00`,
  "counts from now": `
    in an hour and a half => 03-05 11:30
    in two and a half hours => 03-05 12:30
    in half an hour => 03-05 10:30
    in 1h30 => 03-05 11:30
    in 1 hr 15 min => 03-05 11:15
    in a couple of hours => 03-05 12:00
    45 mins from now => 03-05 10:45
    remind me in 20 to check the oven => 03-05 10:20
    set a timer for 10 min => 03-05 10:10
    in 3 days at 9am => 03-08 09:00
    a week on friday at 9am => 03-14 09:00
    three weeks today at 9am => 03-26 09:00
    a week today at 9am => 03-12 09:00
    2 weeks from tomorrow 5pm => 03-20 17:00`,
  "joins what is given apart, and leaves the subject alone": `
    remind me tomorrow to call mum at 5pm => 03-06 17:00
    every friday remind me to do timesheets at 4pm => 03-07 16:00 FREQ=WEEKLY;BYDAY=FR
    remind me 10 minutes before my 3pm meeting => 03-05 14:50
    remind me at 3pm to book a table for friday => 03-05 15:00; needs_hour
    remind me at 3pm about tomorrow's meeting => 03-05 15:00; needs_hour
    every day at 8am remind me to edit friday slides => 03-06 08:00 FREQ=DAILY; needs_hour
    friday 3pm send the weekly report => 03-07 15:00
    read chapter 3 tomorrow at 6pm => 03-06 18:00
    at 5pm meet Sam at 12 Oak Street => 03-05 17:00
    at 2pm ask about delivery in 3 days => 03-05 14:00; needs_hour
    book 2 nights at 6pm => 03-05 18:00
    in 10 mins 3 eggs => 03-05 10:10
    at 6pm remind me to rest 10 minutes before dinner => 03-05 18:00
    at 6pm run for 30 minutes => 03-05 18:00
    tomorrow at 9am buy christmas presents => 03-06 09:00`,
  "takes a correction in place of what it corrects": `
    at 2pm, no wait 5pm => 03-05 17:00
    friday 7pm, oops, 8 => ~03-07 20:00
    tomorrow 9am sorry i mean saturday => 03-08 09:00
    thursday not friday at 11am => 03-06 11:00
    in 5 minutes, actually 20 minutes => 03-05 10:20
    friday at 9am no hang on saturday at 9am => 03-08 09:00
    tomorrow, not at 5pm => unclear`,
  "asks when words that speak of days are left unread": `
    at 7am on my anniversary buy flowers => unclear
    remind me at 6pm to ring Al on Jo's birthday => unclear
    every day at 7am during the summer => unclear
    at 10am four working days from now => unclear
    the day before the wedding at 3pm => unclear
    three fridays from now at 9am => unclear
    on a tuesday in the winter at 9am => unclear
    at 6am on market day => unclear
    the evening of the concert at 6 => needs_hour; unclear
    daily at 8pm while we travel => unclear
    friday 9am singapore => unclear
    even days at 9am => unclear
    at 7am prior to my flight => unclear
    friday 6pm, sorry, the day after => unclear
    at 7pm on hanukkah => unclear
    at 7pm on zoom => 03-05 19:00
    several times a day at 9am => unclear
    tomorrow fortnight at 9am => unclear
    at 4 or 5 on friday => unclear
    friday at 6pm buy a card for Jo's birthday => 03-07 18:00
    at 6pm plan the holiday => 03-05 18:00`,
  "gives both ends of a range their day and half": `
    tomorrow from 3 to 4pm => 03-06 15:00; 03-06 16:00
    lunch 11-1pm friday => 03-07 11:00; 03-07 13:00`,
  "reads a named zone": `
    3pm New York time => 03-05 15:00-05:00
    march 10 9am PST => 03-10 09:00-07:00
    9am london time on march 20 => 03-20 09:00+00:00
    friday 9am in Tokyo time => 03-07 09:00+09:00
    friday 9am Asia/Tokyo => 03-07 09:00+09:00
    friday 9am UTC+5:30 => 03-07 09:00+05:30
    friday 9am gmt-3 => 03-07 09:00-03:00`,
  "turns a recurrence into a rule and its first firing": `
    everyday 9pm => 03-05 21:00 FREQ=DAILY
    set a daily reminder at 8am => 03-06 08:00 FREQ=DAILY
    nightly at 2 => 03-06 02:00 FREQ=DAILY
    every other day at 7am => 03-06 07:00 FREQ=DAILY;INTERVAL=2
    every day at 8am starting monday => 03-10 08:00 FREQ=DAILY
    every day at 8am for 5 days => 03-06 08:00 FREQ=DAILY;UNTIL=20310310T235959Z
    every day at 8am, 3 times => 03-06 08:00 FREQ=DAILY;COUNT=3
    every day at 8am starting next week => 03-10 08:00 FREQ=DAILY
    on weekdays at 8:45am => 03-06 08:45 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    mon-fri at 9am => 03-06 09:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    weekends at 10am => 03-08 10:00 FREQ=WEEKLY;BYDAY=SA,SU
    mondays at 9am => 03-10 09:00 FREQ=WEEKLY;BYDAY=MO
    every tue/thu at 7pm => 03-06 19:00 FREQ=WEEKLY;BYDAY=TU,TH
    every other tuesday 6pm => 03-11 18:00 FREQ=WEEKLY;INTERVAL=2;BYDAY=TU
    every friday at midnight => 03-08 00:00 FREQ=WEEKLY;BYDAY=SA
    on the 1st of every month at 9am => 04-01 09:00 FREQ=MONTHLY;BYMONTHDAY=1
    every month on the 31st at 9am => 03-31 09:00 FREQ=MONTHLY;BYMONTHDAY=-1
    at the end of each month at 5pm => 03-31 17:00 FREQ=MONTHLY;BYMONTHDAY=-1
    first monday of every month 9am => 04-07 09:00 FREQ=MONTHLY;BYDAY=1MO
    last tuesday of each month at 9am => 03-25 09:00 FREQ=MONTHLY;BYDAY=-1TU
    every year on june 3 at 9am => 06-03 09:00 FREQ=YEARLY;BYMONTH=6;BYMONTHDAY=3
    every 2 hours => 03-05 12:00 FREQ=HOURLY;INTERVAL=2
    every half hour => 03-05 10:30 FREQ=MINUTELY;INTERVAL=30`,
  "says what is missing, ambiguous or not understood": `
    tomorrow morning => needs_hour
    in 3 days => needs_hour
    next week at 9am => needs_day
    every week at 9am => needs_day
    tomorrow at 7 => am_or_pm
    01/02 at 3pm => ambiguous
    friday march 8 at 3pm => ambiguous
    tomorrow 3pm New York time => ambiguous
    today at 9am => past
    march 5 at 9am => past
    feb 30 at 9am => impossible
    at 25:00 => impossible
    3pm in the morning => impossible
    in a few hours => unclear
    remind me later => unclear
    3pm narnia time => unclear
    3pm cst => unclear
    before 5pm => unclear
    at 7 every morning and evening => unclear
    a month from today on tuesday at 9am => ambiguous
    in 10-15 minutes => unclear
    at 9am for the next 3 days => unclear
    at 9am most days => unclear
    3pm wknd => unclear
    twice a day => unclear
    every day at 8am except sunday => unclear; unclear
    every day but sunday at 8am => unclear; unclear
    every day this week at 8am => unclear
    every hour from 9am to 5pm => unclear; unclear
    remind me tomorrow 2 buy milk => needs_hour
    in 3 business days at 9am => unclear
    3 or 4pm => unclear; unclear
    every day at 8am and 8pm => unclear; unclear
    push it back an hour => unclear`,
  "finds no time where there is none": `
    buy 2 mugs => none
    change the address to 9 Harbour Road => none
    cancel the 2nd => none
    cancel SO-2031-0042 => none
    my phone is 555-201-3344 => none
    I sat in the sun => none
    set the thermostat to 20 => none
    good morning => none
    a sundae and 1/2 cup of milk => none
    send it to flat 5a, 3 may road => none
    change the quantity to 4 => none`,
};

describe.each(Object.entries(kinds))("English %s", (_, rows) => {
  it.each(table(rows))("%s", (text, expected) => expect(outcome(text)).toBe(expected));
});

describe("English changes an existing time, Thursday 14:00, and keeps the half that is not said", () => {
  it.each(
    table(`
      move it to friday => 03-07 14:00
      mv it to 5 => 03-06 17:00
      no, 3 => 03-06 15:00
      make it 3:30 => 03-06 15:30
      can we do 4 instead => 03-06 16:00
      move it to 9:30 => ~03-06 09:30
      resched to sat 10 => 03-08 10:00
      move it to the 12th => 03-12 14:00
      move it to friday afternoon => 03-07 14:00
      move it to friday morning => needs_hour
      same time next week => 03-13 14:00
      an hour later => 03-06 15:00
      half an hour earlier pls => 03-06 13:30
      push back 2 days => 03-08 14:00
      postpone it a week => 03-13 14:00
      bring it forward 2 hours => 03-06 12:00
      move it forward an hour => unclear
      make it 2 days earlier => past
      delay by 15 => none`),
  )("%s", (text, expected) => expect(outcome(text, { base: "2031-03-06T14:00:00+08:00" })).toBe(expected));
});
