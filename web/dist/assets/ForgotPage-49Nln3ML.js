import{t}from"./client-OShxg6Qr.js";import{n}from"./createReactComponent-CwAXsjV6.js";import{t as e}from"./problem-arzU-YDK.js";import{n as r,t as i}from"./MailedLinkForm-D0dtX08B.js";import{n as a}from"./react-s72oHKh6.js";var o=a(),s=n(`
    mutation PasswordResetRequest($username: String!) {
      result: passwordResetRequest(input: { username: $username }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[e]);function c(){return o.jsx(i,{words:r.forgot,field:{label:r.usernameOrAddress,autoComplete:`username`},send:n=>t.mutation(s,{username:n})})}export{c as ForgotPage};