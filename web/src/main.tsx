import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "./ui/tokens.css";
import { App } from "./app/App";
import { mount } from "./ui/mount";

mount(<App />);
