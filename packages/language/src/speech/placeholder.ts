const MODIFIER =
  "an?|some|one|another|more|new|fresh|quick|urgent|separate|second|extra|simple|small|little|short|proper|formal|official";
const ENGLISH = new RegExp(`^(?:(?:${MODIFIER})\\b ?){0,4}(?:(?:thing|item|stuff|one)s?)?$`, "i");
const CHINESE = /^(?:另外?|再)?一?[点些个条张]?(?:新的?|紧急的?|加急的?)?(?:东西|事情?)?$/;

/** Words that stand where free text would, and name nothing: "add a thing", "new ticket", 买点东西, 来个新的. */
export const isPlaceholder = (text: string) => ENGLISH.test(text) || CHINESE.test(text);
