import { type CSSVariablesResolver, createTheme } from "@mantine/core";

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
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
  },
  components: {
    Paper: { defaultProps: { withBorder: true, radius: "lg" } },
  },
});

const fromTokens = {
  "--mantine-color-body": "var(--surface)",
  "--mantine-color-text": "var(--ink)",
  "--mantine-color-dimmed": "var(--ink-soft)",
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
  },
});
