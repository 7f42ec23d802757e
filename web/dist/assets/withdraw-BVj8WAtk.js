import{o}from"./app-CpvECMuF.js";import{g as i}from"./mantine-6U0Cz9ir.js";import{n}from"./react-s72oHKh6.js";import{r}from"./createReactComponent-DAFWPg2Z.js";import{t}from"./client-BmQ09o8U.js";import{t as a}from"./problem-BDFS0JQ2.js";var e={proof:`_proof_1ljmz_1`,ranking:`_ranking_1ljmz_29`},s=n();function c({seedHash:n,seed:r,pseudonym:t}){let a=[[o.seedHash,n],[o.seed,r],[o.pseudonym,t]].filter(([,o])=>o);return s.jsxs(`details`,{className:e.proof,children:[s.jsx(`summary`,{children:o.proof}),s.jsx(i,{size:`xs`,c:`dimmed`,mt:4,children:r?o.proofAfter:o.proofBefore}),s.jsx(`dl`,{children:a.map(([o,i])=>s.jsxs(`div`,{children:[s.jsx(`dt`,{children:o}),s.jsx(`dd`,{children:i})]},o))})]})}var l=r(`
    mutation DrawWithdraw($input: DrawWithdrawInput!) {
      result: drawWithdraw(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[a]),u=(o,i)=>t.mutation(l,{input:{roomId:o,date:i}});export{c as n,e as r,u as t};