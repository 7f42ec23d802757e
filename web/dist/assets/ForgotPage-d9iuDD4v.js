import{t}from"./client-zXoZXxp9.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";import{t as e}from"./problem-Cwi_DGSx.js";import{n as r,t as i}from"./MailedLinkForm-DZlcGZZD.js";import{n as a}from"./react-s72oHKh6.js";var o=a(),s=n(`
    mutation PasswordResetRequest($username: String!) {
      result: passwordResetRequest(input: { username: $username }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[e]);function c(){return o.jsx(i,{words:r.forgot,field:{label:r.usernameOrAddress,autoComplete:`username`},send:n=>t.mutation(s,{username:n})})}export{c as ForgotPage};