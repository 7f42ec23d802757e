import { expect, test } from "vitest";
import { isLoopback, parseAddress, publicAddress } from "./publicAddress";

test("a loopback address is known however it is written", () => {
  const loopbacks =
    "localhost:8080 LOCALHOST. a.localhost 127.0.0.1 127.9.1 2130706433 0.0.0.0 [::1] [::] [::ffff:127.0.0.1]";
  for (const host of loopbacks.split(" ")) expect(isLoopback(`http://${host}`), host).toBe(true);
  for (const host of ["seats.example.edu", "localhost.example.edu", "127.example.edu", "192.0.2.127"]) {
    expect(isLoopback(`http://${host}`), host).toBe(false);
  }
});

test("the server's address wins, unless it is a loopback and the browser's is not", () => {
  expect(publicAddress("https://a.example", "http://localhost")).toBe("https://a.example");
  expect(publicAddress("https://a.example", "https://b.example")).toBe("https://a.example");
  expect(publicAddress("http://localhost", "https://b.example")).toBe("https://b.example");
});

test("an address is a web origin and nothing more", () => {
  expect(parseAddress(" https://Seats.example.edu/ ")).toBe("https://seats.example.edu");
  for (const typed of ["", "a.example", "ftp://a.example", "https://a.example/x", "https://u:p@a.example"]) {
    expect(parseAddress(typed), typed).toBeUndefined();
  }
});
