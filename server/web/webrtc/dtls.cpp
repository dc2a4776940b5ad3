#include "server/web/webrtc/dtls.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <array>
#include <stdexcept>

namespace pacman::server {
namespace {

constexpr long handshake_mtu = 1200;
constexpr std::size_t max_record_bytes = 2048;

void require_of_openssl(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL could not set up DTLS for data channels");
}

std::shared_ptr<X509> self_signed(EVP_PKEY* key) {
  // Browsers look at neither the name nor the dates, but both must be there.
  constexpr long day = 24 * 60 * 60;
  std::shared_ptr<X509> certificate(X509_new(), X509_free);
  require_of_openssl(certificate != nullptr);
  X509* const made = certificate.get();
  X509_NAME* const name = X509_get_subject_name(made);
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, protocol::bytes_of("pacman").data(), -1, -1,
                             0);
  X509_set_issuer_name(made, name);
  ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), protocol::random_value<std::uint32_t>());
  X509_gmtime_adj(X509_getm_notBefore(made), -day);
  X509_gmtime_adj(X509_getm_notAfter(made), 3650 * day);
  require_of_openssl(X509_set_pubkey(made, key) == 1 && X509_sign(made, key, EVP_sha256()) > 0);
  return certificate;
}

std::string sha256_of(const X509* certificate) {
  std::array<std::uint8_t, 32> digest{};
  std::array<char, 3 * digest.size()> text{};
  require_of_openssl(X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) == 1);
  OPENSSL_buf2hexstr_ex(text.data(), text.size(), nullptr, digest.data(), digest.size(), ':');
  return text.data();
}

}  // namespace

DtlsIdentity::DtlsIdentity() : context_(SSL_CTX_new(DTLS_method()), SSL_CTX_free) {
  const std::shared_ptr<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                      EVP_PKEY_free);
  SSL_CTX* const context = context_.get();
  require_of_openssl(context != nullptr && key != nullptr);
  const auto certificate = self_signed(key.get());
  fingerprint_ = sha256_of(certificate.get());

  require_of_openssl(SSL_CTX_use_certificate(context, certificate.get()) == 1 &&
                     SSL_CTX_use_PrivateKey(context, key.get()) == 1 &&
                     SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20") == 1);
  SSL_CTX_set_min_proto_version(context, DTLS1_2_VERSION);
  SSL_CTX_set_options(context, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_max_cert_list(context, max_record_bytes);
}

DtlsSession::DtlsSession(const DtlsIdentity& identity, Role role, Transmit transmit)
    : ssl_(SSL_new(identity.context_.get()), SSL_free), transmit_(std::move(transmit)) {
  require_of_openssl(ssl_ != nullptr);
  SSL_set_bio(ssl_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  SSL_set_mtu(ssl_.get(), handshake_mtu);
  (role == Role::server ? SSL_set_accept_state : SSL_set_connect_state)(ssl_.get());
}

std::vector<Packet> DtlsSession::receive(protocol::Bytes datagram) {
  std::vector<Packet> messages;
  if (ended_) return messages;
  BIO_write(SSL_get_rbio(ssl_.get()), datagram.data(), static_cast<int>(datagram.size()));
  std::array<std::uint8_t, max_record_bytes> message;
  int size = 0;
  while ((size = SSL_read(ssl_.get(), message.data(), max_record_bytes)) > 0) {
    messages.emplace_back(message.begin(), message.begin() + size);
  }
  finish_call(size);
  return messages;
}

void DtlsSession::send(protocol::Bytes message) {
  if (!ended_) finish_call(SSL_write(ssl_.get(), message.data(), static_cast<int>(message.size())));
}

void DtlsSession::continue_handshake() {
  // OpenSSL looks at its timer whenever it finds nothing to read.
  if (!ended_) finish_call(SSL_do_handshake(ssl_.get()));
}

bool DtlsSession::is_established() const { return SSL_is_init_finished(ssl_.get()) == 1; }

// What one call writes is one record, or one flight of small ones, and so fits one datagram.
void DtlsSession::finish_call(int result) {
  if (result <= 0 && SSL_get_error(ssl_.get(), result) != SSL_ERROR_WANT_READ) {
    ended_ = true;
    ERR_clear_error();
  }
  std::array<std::uint8_t, max_record_bytes> datagram;
  const int size = BIO_read(SSL_get_wbio(ssl_.get()), datagram.data(), max_record_bytes);
  if (size > 0) transmit_({datagram.data(), static_cast<std::size_t>(size)});
}

}  // namespace pacman::server
