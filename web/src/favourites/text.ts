import { translate } from "../text/language";

export const favouritesText = translate({
  en: { title: "Favourites", one: "Favourite" },
  zh: { title: "收藏的座位", one: "收藏" },
});
