#pragma once

namespace katascope {

struct CheckInfo;

const CheckInfo& diamondCheck();
const CheckInfo& snailCheck();
const CheckInfo& pokerCheck();

} // namespace katascope
