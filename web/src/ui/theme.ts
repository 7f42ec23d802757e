import { type CSSVariablesResolver, createTheme } from "@mantine/core";
import { text } from "../text";

export const theme = createTheme({
  fontFamily: '"Inter Variable", "PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei", system-ui, sans-serif',
  headings: { fontWeight: "650" },
  defaultRadius: "md",
  respectReducedMotion: true,
  primaryColor: "brand",
  primaryShade: { light: 7, dark: 6 },
  colors: {
    brand: [
      "#eef0ff",
      "#dde1fc",
      "#bcc4f8",
      "#a3aef6",
      "#8f9df5",
      "#6f7fe8",
      "#5062d9",
      "#3d4fc4",
      "#3241a5",
      "#283485",
    ],
    danger: [
      "#fdecea",
      "#fbd5d1",
      "#f7b0a9",
      "#ff9c92",
      "#f27b70",
      "#e0503f",
      "#c9342a",
      "#b42318",
      "#971c13",
      "#7a1710",
    ],
  },
  components: {
    CloseButton: { defaultProps: { "aria-label": text.close } },
    InputClearButton: { defaultProps: { "aria-label": text.delete } },
    Badge: { defaultProps: { variant: "light", tt: "none" } },
    Modal: { defaultProps: { centered: true, radius: "lg" }, styles: { title: { fontWeight: 650 } } },
    Paper: { defaultProps: { withBorder: true, radius: "lg" } },
  },
});

const fromTokens = {
  "--mantine-color-body": "var(--surface)",
  "--mantine-color-text": "var(--ink)",
  "--mantine-color-dimmed": "var(--ink-soft)",
  "--mantine-color-error": "var(--alarm)",
  "--mantine-color-default": "var(--surface)",
};

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { ...fromTokens, "--mantine-color-gray-3": "var(--line)" },
  dark: {
    ...fromTokens,
    "--mantine-color-dark-4": "var(--line)",
    "--mantine-color-dark-5": "var(--taken)",
    "--mantine-color-dark-6": "var(--page)",
    "--mantine-color-dark-8": "var(--page)",
  },
});
