export const httpUrl = "/graphql";

export const socketUrl = () => `${location.origin.replace(/^http/, "ws")}${httpUrl}`;
