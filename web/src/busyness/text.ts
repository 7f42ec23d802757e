import { translate } from "../text/language";

export const busynessText = translate({
  en: {
    QUIET: "Usually quiet at this time",
    MODERATE: "Usually not too busy at this time",
    BUSY: "Usually busy at this time",
    VERY_BUSY: "Usually very busy at this time",
  },
  zh: {
    QUIET: "这个时间通常人很少",
    MODERATE: "这个时间通常人不多",
    BUSY: "这个时间通常人较多",
    VERY_BUSY: "这个时间通常人很多",
  },
});
