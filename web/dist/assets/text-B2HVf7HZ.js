import{n,u as e}from"./createReactComponent-BdWb-d2J.js";import{t}from"./fields-CmgERD6X.js";import{n as r}from"./names-D4OVzPkY.js";import{t as i}from"./actionNames-DrPbo1s1.js";var a=n(`
    fragment EntryFields on AuditEntry {
      id
      at
      action
      from
      to
      reason
      actor {
        ...PersonFields
      }
      user {
        ...PersonFields
      }
    }
  `,[t]);function o({action:n,to:e}){let t=n===`reservation.miss_deadline`&&e&&r[e];return t?`${i(n)} → ${t}`:i(n)}function s({action:n,from:e,to:t}){if(!(/^(reservation|violation|pick)\./.test(n)||e===t))return[e,t].filter(Boolean).join(` → `)}var c=e({en:{intro:`Who changed what, and why, with the newest first.`,action:`Action`,place:`Place`,actor:`Done by`,by:n=>`by ${n}`,nobody:`System`,values:`Stored values`,none:`No entries`,noneHint:`Nothing in the log matches. Widen the period, or clear a filter.`},zh:{intro:`谁在何时做了什么、原因是什么，最新的排在最前。`,action:`操作`,place:`地点`,actor:`操作人`,by:n=>`操作人：${n}`,nobody:`系统`,values:`原始数据`,none:`没有日志`,noneHint:`没有符合条件的日志，请放宽时间范围或减少筛选条件。`}});export{s as i,a as n,o as r,c as t};