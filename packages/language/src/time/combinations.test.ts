import { expect, it } from "vitest";
import { outcome } from "../testing/times.ts";

// Now is Wednesday 2031-03-05 10:00. Neighbouring words can steal each other's characters, so every pair is tried.
const named = (names, first) => names.map((name, index) => [name, first + index]);
const prefixed = (prefix, days) => days.map(([name, date]) => [prefix + name, date]);

const english = named(["monday", "tues", "wed", "thu", "fri", "sat", "sun"], 10);
const chinese = named([..."一二三四五六日"], 10);

const languages = {
  English: {
    days: [
      ...prefixed("next ", english),
      ...english.slice(0, 2),
      ...named(["tomorrow", "friday", "sat", "sunday"], 6),
      ...named(["march 20", "the 21st", "22 mar", "3/23"], 20),
    ],
    hours: Object.entries({
      "at 1pm": "13:00",
      "11am": "11:00",
      "14:30": "14:30",
      "at noon": "12:00",
      "at 2 in the afternoon": "14:00",
      "at ten past four pm": "16:10",
      "7.15pm": "19:15",
    }),
    sentences: [
      (day, hour) => `remind me ${day} ${hour} to buy 2 mugs`,
      (day, hour) => `${hour} ${day} call Sam`,
      (day, hour) => `${hour} on ${day}`,
    ],
  },
  Chinese: {
    days: [
      ...["下周", "下星期", "下个礼拜"].flatMap((week) => prefixed(week, chinese)),
      ...["周", "星期", "禮拜"].flatMap((week) => prefixed(week, chinese.slice(0, 2))),
      ...named(["明天", "后天", "周六", "星期天"], 6),
      ...named(["3月20日", "21号", "三月二十二号", "本月23号"], 20),
    ],
    hours: Object.entries({
      凌晨一点: "01:00",
      一早七点: "07:00",
      早8点: "08:00",
      上午十一点半: "11:30",
      中午12点: "12:00",
      下午一点: "13:00",
      下午3点20: "15:20",
      傍晚六点一刻: "18:15",
      晚九点: "21:00",
      "14:30": "14:30",
      十五点: "15:00",
      " 4pm": "16:00",
    }),
    sentences: [
      (day, hour) => `${day}${hour}提醒我买两个杯子`,
      (day, hour) => `提醒我${day}的${hour}开会`,
      (day, hour) => `提醒一下${day}${hour}一起吃饭`,
    ],
  },
};

it.each(Object.entries(languages))("reads each %s day beside each hour", (_, { days, hours, sentences }) => {
  const misread = days.flatMap(([day, date]) =>
    hours.flatMap(([hour, time]) =>
      sentences
        .map((sentence) => sentence(day, hour))
        .filter((text) => outcome(text) !== `03-${String(date).padStart(2, "0")} ${time}`)
        .map((text) => `${text} => ${outcome(text)}`),
    ),
  );
  expect(misread).toEqual([]);
});
