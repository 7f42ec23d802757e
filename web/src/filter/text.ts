import { translate } from "../text/language";

export const filterText = translate({
  en: {
    title: "Filters, with the number of free seats",
    chip: (name: string, free: number) => `${name}, ${free} free`,
  },
  zh: {
    title: "筛选条件及空闲座位数",
    chip: (name, free) => `${name}，${free} 个空闲`,
  },
});
