import{a}from"./rolldown-runtime-3_BB9ymo.js";import{d}from"./mantine-ijULKXED.js";import{i,n}from"./react-s72oHKh6.js";import{n as r}from"./createReactComponent-BdWb-d2J.js";import{t}from"./client-C9Dy0IUr.js";import{n as o,t as s}from"./problem-dgGf5yGK.js";import{t as c}from"./IconDownload-C2dW0fCL.js";import{t as l}from"./download-y0W1mX5U.js";var u=r(`
  query OwnAccess {
    viewer {
      id
      hasPassword
      linked
      calendarFeedCreatedAt
      sessions {
        createdAt
      }
    }
  }
`),e=r(`
    mutation SessionsRevoke($id: ID!) {
      result: sessionsRevoke(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[s]),f=a(i(),1),p=n(),m=r(`
  query PersonalData($id: ID!) {
    node(id: $id) {
      __typename
      ... on User {
        dataExport
      }
    }
  }
`);function h({name:a,personId:i,file:n,onProblem:r}){let[s,u]=f.useState(!1);return p.jsx(d,{variant:`default`,leftSection:p.jsx(c,{size:18}),loading:s,onClick:async function(){u(!0);let{data:a,error:d}=await t.query(m,{id:i});u(!1),r(d&&o(d));let s=a?.node?.__typename===`User`&&a.node.dataExport;s&&l(n,new Blob([s],{type:`application/json`}))},children:a})}export{u as n,e as r,h as t};