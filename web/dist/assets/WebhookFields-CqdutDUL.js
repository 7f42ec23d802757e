import{a}from"./rolldown-runtime-3_BB9ymo.js";import{d,i,r}from"./mantine-ijULKXED.js";import{i as e,n}from"./react-s72oHKh6.js";import{n as o}from"./FormDialog-CxNVk1QC.js";import{t}from"./MultiSelect-CQpLxXHp.js";import{n as c,u}from"./createReactComponent-BdWb-d2J.js";import{t as l}from"./problem-dgGf5yGK.js";import{t as s}from"./text-LdGw7z9e.js";import{t as f}from"./CopyField-CVZSGfii.js";import{n as p,t as m}from"./actionNames-DrPbo1s1.js";var h=c(`
  query Webhooks {
    webhooks {
      id
      url
      events
      active
    }
  }
`),g=c(`
  query WebhookDeliveries($id: ID!, $undeliveredOnly: Boolean!, $after: String) {
    node(id: $id) {
      __typename
      ... on Webhook {
        deliveries(undeliveredOnly: $undeliveredOnly, first: 30, after: $after) {
          nodes {
            id
            event
            createdAt
            delivered
            attempts
            dueAt
            failure
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  }
`),_=c(`
    mutation WebhookCreate($input: WebhookCreateInput!) {
      result: webhookCreate(input: $input) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[l]),v=c(`
    mutation WebhookUpdate($input: WebhookUpdateInput!) {
      result: webhookUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[l]),y=c(`
    mutation WebhookRotate($id: ID!) {
      result: webhookSecretRotate(input: { id: $id }) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[l]),b=c(`
    mutation WebhookTest($id: ID!) {
      result: webhookTest(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[l]),x=c(`
    mutation WebhookDelete($id: ID!) {
      result: webhookDelete(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[l]),S=c(`
    mutation DeliveryRetry($id: ID!) {
      result: webhookDeliveryRetry(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[l]),C=a(e(),1),w=u({en:{intro:`Tell other systems of what happens here, in signed messages.`,none:`No webhooks yet`,noneHint:`Add one to switch a desk's lamp on at check-in, or to keep another system's records.`,missing:`No such webhook`,missingHint:`It may have been deleted.`,add:`Add a webhook`,settings:`Settings`,url:`Address`,events:`Events`,eventsHint:`reservation.* is all that happens to reservations, and * is everything.`,state:`State`,active:`Active`,paused:`Paused`,pause:`Pause`,resume:`Resume`,pausedHint:`It is paused, and will not be told of what happens meanwhile.`,secret:`Signing secret`,secretHint:`It is shown only now. The receiver verifies messages with it, as Standard Webhooks describes.`,rotate:`New secret`,rotateHint:`It signs every message from now on. Those that the receiver refuses meanwhile are tried again.`,deleteTitle:`Delete this webhook?`,deleteHint:`Its log goes too, with whatever has not been delivered.`,log:{title:`Deliveries`,hint:`Of the last 30 days. Each is tried ten times over three days.`,none:`There are none.`,test:`Send a test`,refresh:`Refresh`,undeliveredOnly:`Only those not delivered`,event:`Event`,at:`When`,delivered:`Delivered`,waiting:`Waiting`,givenUp:`Given up`,attempts:`Attempts`,failure:`Last failure`,next:`Next attempt`,actions:`Actions`,retry:`Send again`}},zh:{intro:`通过带签名的消息，将这里发生的事件通知其他系统。`,none:`还没有 Webhook`,noneHint:`例如在签到时打开桌灯，或同步其他系统的记录。`,missing:`没有这个 Webhook`,missingHint:`它可能已被删除。`,add:`添加 Webhook`,settings:`设置`,url:`地址`,events:`事件`,eventsHint:`reservation.* 表示所有预约事件，* 表示全部事件。`,state:`状态`,active:`启用`,paused:`已暂停`,pause:`暂停`,resume:`恢复`,pausedHint:`已暂停，期间发生的事件不会通知。`,secret:`签名密钥`,secretHint:`仅显示这一次。接收方按 Standard Webhooks 规范用它验证消息。`,rotate:`更换密钥`,rotateHint:`此后的消息都用新密钥签名。期间被接收方拒绝的消息会自动重试。`,deleteTitle:`删除这个 Webhook？`,deleteHint:`其投递记录和尚未送达的消息也会一并删除。`,log:{title:`投递记录`,hint:`保留 30 天。每条消息在三天内最多尝试十次。`,none:`暂无记录。`,test:`发送测试`,refresh:`刷新`,undeliveredOnly:`只看未送达`,event:`事件`,at:`时间`,delivered:`已送达`,waiting:`等待中`,givenUp:`已放弃`,attempts:`尝试次数`,failure:`最近的错误`,next:`下次尝试`,actions:`操作`,retry:`重新发送`}}}),T=n();function E(){let[a,r]=C.useState(),e=()=>r(null);return{keep:function(a){return r(a.data?.result.secret),a},dialog:a&&T.jsx(o,{opened:!0,size:`lg`,title:w.secret,onClose:e,closeOnClickOutside:!1,children:T.jsxs(i,{children:[T.jsx(f,{label:w.secret,hint:w.secretHint,value:a}),T.jsx(d,{ml:`auto`,onClick:e,children:s.close})]})})}}var D=p.map(a=>a.replace(/\..*/,`.*`));function O({form:a}){let d=[...new Set([`*`,...D,...p,...a.values.events])].sort();return T.jsxs(T.Fragment,{children:[T.jsx(r,{type:`url`,label:w.url,placeholder:`https://example.edu/hook`,required:!0,"data-autofocus":!0,...a.getInputProps(`url`)}),T.jsx(t,{label:w.events,description:w.eventsHint,searchable:!0,data:d,renderOption:({option:{value:a}})=>m(a)===a?a:`${a} · ${m(a)}`,...a.getInputProps(`events`)})]})}export{S as a,y as c,h as d,g as i,b as l,E as n,_ as o,w as r,x as s,O as t,v as u};