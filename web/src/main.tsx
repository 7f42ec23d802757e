import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "./ui/tokens.css";
import { App } from "./app/App";
import { text } from "./text";
import { mount } from "./ui/mount";

document.documentElement.lang = text.locale;
mount(<App />);
